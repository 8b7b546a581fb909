//! What the teacher sees of a class, and what one pupil sees. No token is in either.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::pupil::Pupil;
use super::{Class, Id, Json, now};
use crate::Result;

impl Class {
    /// A line of the teacher's list.
    pub(crate) fn in_brief(&self, code: &str) -> Value {
        let lesson = &self.lesson;
        let pupils = self.pupils.values().filter(|pupil| pupil.claims.is_none()).count();
        json!({
            "code": code, "title": lesson.title, "link": lesson.link, "started": lesson.started,
            "pupils": pupils,
        })
    }

    /// Everything, or all that has changed since she was shown `before`.
    pub(crate) fn for_teacher(&self, before: Option<&Self>) -> Value {
        let pupil = |(id, pupil): (&Id, &Arc<Pupil>)| {
            let mut fields = pupil.written();
            fields.as_object_mut().map(|fields| fields.remove("token"));
            fields["id"] = json!(id);
            fields
        };
        let pupils = changed(&self.pupils, before.map(|before| &before.pupils)).map(pupil);
        let present = changed(&self.present, before.map(|before| &before.present));
        let present = present.map(|(id, presence)| (id.to_string(), presence.written()));
        let is_known = before.is_some_and(|before| Arc::ptr_eq(&before.lesson, &self.lesson));
        json!({
            "now": now(),
            "lesson": (!is_known).then(|| self.lesson.written()),
            "roll": self.pupils.keys().collect::<Vec<_>>(),
            "pupils": Value::Array(pupils.collect()),
            "present": Value::Object(present.collect()),
        })
    }

    pub(crate) fn for_pupil(&self, id: Id) -> Value {
        let Ok(own) = self.pupil(id) else { return json!({ "id": id, "waiting": true }) };
        let lesson = &self.lesson;
        let partner = own.partner.and_then(|id| Some((id, self.pupils.get(&id)?)));
        json!({
            "id": id, "name": own.name, "link": lesson.link, "sent": lesson.sent,
            "paused": lesson.paused, "poll": lesson.poll.written(), "vote": own.vote,
            "deal": lesson.deal.as_ref().map(|deal| deal.id), "case": own.case,
            "partner": partner.map(|(id, partner)| json!({ "id": id, "name": partner.name })),
            "duel": own.duel.written(),
        })
    }

    /// Whether [`Self::for_pupil`] must give what it gave for `before`. It spares building that.
    pub(crate) fn is_same_for(&self, id: Id, before: &Self) -> bool {
        let pointer = |class: &Self, id| class.pupils.get(&id).map(Arc::as_ptr);
        let partner = self.pupils.get(&id).and_then(|pupil| pupil.partner).unwrap_or(id);
        Arc::ptr_eq(&self.lesson, &before.lesson)
            && [id, partner].into_iter().all(|id| pointer(self, id) == pointer(before, id))
    }

    pub(crate) fn notebook(&self, id: Id) -> Result<Value> {
        Ok(json!({ "pages": self.pupil(id)?.pages.written() }))
    }
}

fn changed<'a, T>(
    now: &'a BTreeMap<Id, Arc<T>>,
    before: Option<&'a BTreeMap<Id, Arc<T>>>,
) -> impl Iterator<Item = (&'a Id, &'a Arc<T>)> {
    now.iter().filter(move |(id, one)| {
        before.and_then(|before| before.get(id)).is_none_or(|was| !Arc::ptr_eq(was, one))
    })
}
