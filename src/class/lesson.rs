//! What the teacher has set for the whole class, and how she changes it.

use std::sync::Arc;

use super::deal::Deal;
use super::json::record;
use super::refusal::{check_count, check_line};
use super::{Class, Ground, Id, limits, link};
use crate::Result;

record! {
    pub(super) struct Lesson {
        pub(super) title: String,
        pub(super) started: u64,
        pub(super) link: String,
        /// How often everyone has been sent to a link.
        pub(super) sent: u64,
        pub(super) paused: bool,
        /// Whether pupils may join.
        pub(super) open: bool,
        /// Whether the projector shows names, and the true answers.
        pub(super) names: bool,
        pub(super) truth: bool,
        pub(super) poll: Option<Poll>,
        pub(super) deal: Option<Deal>,
        /// The last number that was given to a pupil, a poll or a deal. None is used twice.
        pub(super) last_id: Id,
    }
}

record! {
    /// A prediction. With no choices, the answer is a whole number.
    pub(crate) struct Poll {
        pub(super) id: Id,
        question: String,
        choices: Vec<String>,
        /// Once the votes are shown, voting is over.
        shown: bool,
    }
}

record! {
    /// What is left out stays as it is.
    pub(crate) struct Steering {
        pub(super) link: Option<String>,
        title: Option<String>,
        paused: Option<bool>,
        open: Option<bool>,
        names: Option<bool>,
        truth: Option<bool>,
        votes: Option<bool>,
    }
}

record! {
    pub(crate) struct Vote {
        poll: Id,
        answer: String,
    }
}

impl Class {
    pub(super) fn lesson_mut(&mut self) -> &mut Lesson {
        Arc::make_mut(&mut self.lesson)
    }

    pub(super) fn new_id(&mut self) -> Id {
        self.lesson_mut().last_id += 1;
        self.lesson.last_id
    }

    pub(crate) fn is_open(&self) -> bool {
        self.lesson.open
    }

    pub(crate) fn steer(&mut self, steering: Steering) -> Result<()> {
        let Steering { link, title, paused, open, names, truth, votes } = steering;
        if let Some(link) = link {
            // Another game starts with nothing of the last one, and with its answers hidden.
            if Some(link::setting(&link)?) != link::setting(&self.lesson.link).ok() {
                self.lesson_mut().truth = false;
                self.deal(None)?;
                self.ask(None)?;
            }
            self.lesson_mut().link = link;
            self.lesson_mut().sent += 1;
        }
        let lesson = self.lesson_mut();
        if let Some(title) = title {
            check_line("title", &title, limits::NAME)?;
            lesson.title = title;
        }
        lesson.paused = paused.unwrap_or(lesson.paused);
        lesson.open = open.unwrap_or(lesson.open);
        lesson.names = names.unwrap_or(lesson.names);
        lesson.truth = truth.unwrap_or(lesson.truth);
        if let Some(poll) = &mut lesson.poll {
            poll.shown = votes.unwrap_or(poll.shown);
        }
        Ok(())
    }

    /// Asks for a prediction in place of the last, or ends that.
    pub(crate) fn ask(&mut self, mut poll: Option<Poll>) -> Result<()> {
        if let Some(poll) = &mut poll {
            check_line("question", &poll.question, limits::QUESTION)?;
            check_count("choices", poll.choices.len(), limits::CHOICES)?;
            poll.choices
                .iter()
                .try_for_each(|choice| check_line("choices", choice, limits::WORD))?;
            poll.id = self.new_id();
        }
        self.lesson_mut().poll = poll;
        for pupil in self.pupils.values_mut().filter(|pupil| pupil.vote.is_some()) {
            Arc::make_mut(pupil).vote = None;
        }
        Ok(())
    }

    pub(crate) fn vote(&mut self, id: Id, Vote { poll: asked, answer }: Vote) -> Result<()> {
        let poll = self.lesson.poll.as_ref().filter(|poll| poll.id == asked && !poll.shown);
        let poll = poll.ok_or_else(|| Ground::Outdated.because(say!(class_voting_over)))?;
        // Votes go up on the projector, so no pupil's own words can be one.
        let answer = match answer.parse::<u64>() {
            _ if poll.choices.contains(&answer) => answer,
            Ok(number) if poll.choices.is_empty() => number.to_string(),
            _ => return Err(Ground::Invalid.because(say!(class_not_a_vote)).at("answer")),
        };
        self.pupil_mut(id)?.vote = Some(answer);
        Ok(())
    }
}
