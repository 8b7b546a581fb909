//! Answers an invocation, on stdout or into a file.

use super::destination::Destination;
use super::invocation::Invocation;
use super::progress::ProgressBar;
use super::voice::Voice;
use crate::Result;
use crate::format::Output;
use crate::run::{self, RowFault, Status, TableRun};

pub(super) fn answer(invocation: Invocation, voice: &Voice) -> Result<Status> {
    let Invocation { mut draft, style, budget, output, lean, rows } = invocation;
    let mut destination = Destination::open(output)?;
    let lean =
        lean.map(|path| Destination::open(Some(path).filter(|path| path != "-"))).transpose()?;
    let (budget, bar) = ProgressBar::watch(budget, voice.lang);
    let shares_the_screen = destination.is_terminal();
    let mut drain = |bytes: &[u8]| {
        if shares_the_screen {
            bar.clear();
        }
        destination.write(bytes)
    };
    let mut complain = |fault: RowFault| {
        bar.clear();
        let place =
            fault.line.map_or(fault.arguments, |line| voice.lang.say(&say!(cli_line, line)));
        voice.complain(&format!("{place}: "), fault.error);
    };
    let feed = |table: &mut TableRun| match rows {
        Some(rows) => rows.answer(table),
        None => table.run(),
    };
    let out = Output::new(&mut drain);
    let (status, warnings) = run::answer(&draft, style, &budget, out, &mut complain, feed)?;
    destination.close()?;
    bar.clear();
    warnings.iter().for_each(|warning| voice.tell(&voice.lang.say(warning)));
    let Some(mut lean) = lean else { return Ok(status) };
    match run::lean(&mut draft, &budget)? {
        Ok(source) => lean.write(source.as_bytes()).and_then(|()| lean.close()).map(|()| status),
        Err(why) => {
            voice.tell(&voice.lang.say(&why));
            Ok(Status::Negative)
        }
    }
}
