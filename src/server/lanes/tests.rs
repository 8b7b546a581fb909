use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::*;
use crate::server::memory::Total;

struct Class(Arc<Lanes>, Total);

impl Class {
    fn new() -> Self {
        Self(Lanes::new(2), Total::default())
    }

    /// Whether a question that takes so much work and memory gets its answer.
    async fn answers(&self, work: u64, bytes: u64) -> bool {
        let outcome = self.0.clone().run(self.1.share(), 0, move |budget| {
            budget.admit_memory(bytes as f64).and_then(|()| budget.charge(work as f64)).is_ok()
        });
        let Worked { result, share } = outcome.await.unwrap();
        assert_eq!(result, share.is_some());
        result
    }

    /// Starts a long question that runs until it is cancelled, and returns once it has had a turn.
    async fn endless(&self, bytes: u64) -> JoinHandle<impl Sized + use<>> {
        let (started, mut has_started) = mpsc::unbounded_channel();
        let task = tokio::spawn(self.0.clone().run(self.1.share(), 0, move |budget| {
            budget.admit_memory(bytes as f64).unwrap();
            // Each has always done more than any question that ends.
            while budget.charge(limits::WORK as f64).is_ok() {
                let _ = started.send(());
                budget.renew();
                std::thread::sleep(Duration::from_millis(1));
            }
        }));
        has_started.recv().await.expect("it was given a turn");
        task
    }

    async fn falls_silent(&self) {
        let places = self.0.slow.acquire_many(limits::SLOW_QUESTIONS as u32);
        drop(tokio::time::timeout(limits::ANSWER, places).await.expect("they were stopped"));
    }
}

#[tokio::test]
async fn long_questions_leave_room_for_others_and_stop_with_their_clients() {
    let class = Class::new();
    let mut long = Vec::new();
    for _ in 0..limits::LONG_QUESTIONS {
        long.push(class.endless(0).await);
    }
    assert!(class.answers(1, 0).await && class.answers(limits::SHORT_WORK, 0).await);
    assert!(!class.answers(limits::WORK, 0).await);

    long.iter().for_each(JoinHandle::abort);
    class.falls_silent().await;
    assert!(class.answers(limits::WORK, 0).await);
}

#[tokio::test]
async fn memory_that_one_question_holds_is_refused_to_the_next() {
    let class = Class::new();
    let large = class.endless(limits::MEMORY_BYTES).await;
    assert!(class.answers(1, limits::MEMORY_BYTES / 16).await);
    assert!(!class.answers(1, limits::MEMORY_BYTES / 2).await);
    large.abort();
}

#[tokio::test]
async fn a_crowd_of_middling_questions_is_thinned_and_a_small_one_is_answered() {
    let class = Class::new();
    let crowd = limits::SLOW_QUESTIONS - limits::SPARE_PLACES;
    let _others = (
        class.0.slow.acquire_many(crowd as u32).await,
        class.0.long.acquire_many(limits::LONG_QUESTIONS as u32).await,
    );
    assert!(!class.answers(2 * limits::QUICK_WORK, 0).await);
    assert!(class.answers(limits::CROWDED_WORK, 2 * limits::QUICK_MEMORY_BYTES).await);
}

#[tokio::test]
async fn a_panic_costs_only_its_own_question() {
    let class = Class::new();
    for _ in 0..=limits::SLOW_QUESTIONS {
        let outcome = class.0.clone().run(class.1.share(), 0, |budget| {
            assert!(budget.admit_memory(1e8).and_then(|()| budget.charge(1e9)).is_err());
        });
        assert_eq!(outcome.await.err(), Some(ServerFault::Panicked));
    }
    assert!(class.answers(limits::WORK, limits::MEMORY_BYTES).await);
}
