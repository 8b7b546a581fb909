//! A class, and who is in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::json::record;
use super::lesson::{Lesson, Steering};
use super::pupil::{Presence, Pupil};
use super::refusal::check_line;
use super::{Ground, Id, limits, now, secret};
use crate::Result;

/// By code.
pub(crate) type Classes = BTreeMap<String, Arc<Class>>;

#[derive(Clone)]
pub(crate) struct Class {
    pub(super) lesson: Arc<Lesson>,
    pub(super) pupils: BTreeMap<Id, Arc<Pupil>>,
    pub(super) present: BTreeMap<Id, Arc<Presence>>,
}

record! {
    pub(crate) struct Named {
        name: String,
    }
}

/// Gives the new class's code.
pub(crate) fn start(classes: &mut Classes, mut steering: Steering) -> Result<String> {
    if classes.len() >= limits::CLASSES {
        return Err(Ground::Full.because(say!(class_too_many, most = limits::CLASSES)));
    }
    let mut class = Class::new(Lesson { started: now(), open: true, ..Lesson::default() });
    steering.link.get_or_insert_default();
    class.steer(steering)?;
    loop {
        let code = secret::code()?;
        if !classes.contains_key(&code) {
            classes.insert(code.clone(), Arc::new(class));
            return Ok(code);
        }
    }
}

impl Class {
    pub(super) fn new(lesson: Lesson) -> Self {
        Self { lesson: Arc::new(lesson), pupils: BTreeMap::new(), present: BTreeMap::new() }
    }

    /// A device that waits for the teacher is not yet a pupil.
    pub(super) fn pupil(&self, id: Id) -> Result<&Pupil> {
        match self.pupils.get(&id) {
            None => Err(Ground::Missing.because(say!(class_no_such_pupil))),
            Some(pupil) if pupil.claims.is_none() => Ok(pupil),
            Some(_) => Err(Ground::Forbidden.because(say!(class_not_yet_approved))),
        }
    }

    pub(super) fn pupil_mut(&mut self, id: Id) -> Result<&mut Pupil> {
        self.pupil(id)?;
        Ok(Arc::make_mut(self.pupils.entry(id).or_default()))
    }

    pub(crate) fn holder_of(&self, token: &str) -> Option<Id> {
        self.pupils.iter().find(|(_, pupil)| secret::is_same(&pupil.token, token)).map(|one| *one.0)
    }

    /// Whoever has this name, in whatever case. A Turkish keyboard and an English one differ on i.
    fn called(&self, name: &str) -> Option<Id> {
        let folded = |name: &str| name.replace(['İ', 'ı'], "i").to_lowercase();
        let is_called =
            |pupil: &Pupil| pupil.claims.is_none() && folded(&pupil.name) == folded(name);
        self.pupils.iter().find(|(_, pupil)| is_called(pupil)).map(|one| *one.0)
    }

    /// A name that is taken gets a token too, which opens nothing until the teacher agrees.
    pub(crate) fn join(&mut self, named: Named) -> Result<Value> {
        if !self.lesson.open {
            return Err(Ground::Forbidden.because(say!(class_closed)));
        }
        let (name, token) = (named.tidied()?, secret::token()?);
        let (claims, id) = (self.called(&name), self.new_id());
        let reply = json!({ "token": token, "id": id, "waiting": claims.is_some() });
        self.pupils.insert(id, Arc::new(Pupil { name, token, claims, ..Pupil::default() }));
        self.check_size().map(|()| reply)
    }

    fn check_size(&self) -> Result<()> {
        let claims = self.pupils.values().filter(|pupil| pupil.claims.is_some()).count();
        if claims > limits::CLAIMS {
            Err(Ground::Full.because(say!(class_too_many_waiting)))
        } else if self.pupils.len() - claims > limits::PUPILS {
            Err(Ground::Full.because(say!(class_full, most = limits::PUPILS)))
        } else {
            Ok(())
        }
    }

    /// The waiting device takes the place of the pupil's old one.
    pub(crate) fn approve(&mut self, device: Id) -> Result<()> {
        let claim = self.pupils.remove(&device).and_then(|device| Some((device.claims?, device)));
        let (id, device) =
            claim.ok_or_else(|| Ground::Missing.because(say!(class_no_such_pupil)))?;
        let pupil = self.pupil_mut(id)?;
        pupil.token = device.token.clone();
        // The new device has a clock of its own.
        pupil.pages.values_mut().for_each(|page| page.stamp = 0);
        Ok(())
    }

    /// A waiting device that is given a name of its own becomes a pupil.
    pub(crate) fn rename(&mut self, id: Id, named: Named) -> Result<()> {
        let name = named.tidied()?;
        if self.called(&name).is_some_and(|other| other != id) {
            return Err(Ground::Invalid.because(say!(class_name_taken)).at("name"));
        }
        self.pupils.entry(id).and_modify(|pupil| Arc::make_mut(pupil).claims = None);
        self.pupil_mut(id)?.name = name;
        self.check_size()
    }

    pub(crate) fn remove(&mut self, id: Id) -> Result<()> {
        self.part(id);
        self.pupils.retain(|other, pupil| *other != id && pupil.claims != Some(id));
        self.present.remove(&id);
        Ok(())
    }
}

impl Named {
    fn tidied(&self) -> Result<String> {
        let name: String =
            self.name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if name.is_empty() {
            return Err(Ground::Invalid.because(say!(class_no_name)).at("name"));
        }
        check_line("name", &name, limits::NAME).map(|()| name)
    }
}
