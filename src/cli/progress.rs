//! A progress bar on stderr, once work has gone on for a while with nothing to show.

use std::io::{IsTerminal, stderr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressStyle;

use crate::{Budget, Lang, Progress};

const PATIENCE: Duration = Duration::from_millis(700);

/// Clears itself when dropped.
pub(super) struct ProgressBar(Option<Arc<Mutex<State>>>);

struct State {
    quiet_since: Instant,
    bar: Option<indicatif::ProgressBar>,
}

impl ProgressBar {
    pub(super) fn watch(budget: Budget, lang: Lang) -> (Budget, Self) {
        if !stderr().is_terminal() {
            return (budget, Self(None));
        }
        let state = Arc::new(Mutex::new(State { quiet_since: Instant::now(), bar: None }));
        let shared = state.clone();
        let budget = budget.watched(move |progress| {
            lock(&shared).show(progress, lang);
            true
        });
        (budget, Self(Some(state)))
    }

    /// Makes way for other text.
    pub(super) fn clear(&self) {
        if let Some(mut state) = self.0.as_deref().map(lock) {
            state.quiet_since = Instant::now();
            if let Some(bar) = state.bar.take() {
                bar.finish_and_clear();
            }
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.clear();
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    fn show(&mut self, progress: Progress, lang: Lang) {
        if self.quiet_since.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            indicatif::ProgressBar::no_length().with_message(lang.say(&say!(cli_working)))
        });
        // A short estimate belongs to one row or one step, and would make the bar flicker.
        let expected = progress.expected().filter(|units| u128::from(*units) > PATIENCE.as_nanos());
        let template = match expected {
            Some(_) => "{msg} [{bar:30}] {percent}% {elapsed}",
            None => "{msg} {spinner} {elapsed}",
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style.progress_chars("=> "));
        }
        bar.set_length(expected.unwrap_or(u64::MAX));
        bar.set_position(progress.done());
        bar.tick();
    }
}
