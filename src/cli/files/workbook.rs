//! Has one `sheet` of a workbook read at a safe distance.
//!
//! A few hundred bytes of a workbook can ask for gigabytes of cells, and `calamine` allocates what
//! it is asked for. So it runs in a second copy of this program, which is allowed to fail.

use std::io::{self, Read, Write};
use std::process::{Command, ExitCode, Stdio};

use serde_json::{Value, json};

use super::Origin;
use super::sheet::{self, Sheet, Unread};
use super::source::LARGEST_FILE;
use crate::Result;
use crate::input::Flaw;
use crate::words::shorten::{numbered, quoted};

/// A zip archive (xlsx, ods) and the older Office container (xls).
const SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// Set for the copy, to the sheet that is wanted; empty for the only one.
const SHEET_VARIABLE: &str = "OYUN_UNPACK_SHEET";
/// How a Rust program ends when it panics.
const PANICKED: i32 = 101;

type Reading = std::result::Result<Sheet, Unread>;

pub(super) fn is_one(start: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

pub(super) fn sheet(bytes: &[u8], wanted: Option<&str>, origin: &Origin) -> Result<Sheet> {
    let wanted = wanted.unwrap_or_default();
    let listed = |sheets: Vec<String>| numbered(sheets.iter().map(String::as_str));
    let flaw = match read_apart(bytes, wanted).map_err(|error| origin.unreadable(&error))? {
        Ok(sheet) => return Ok(sheet),
        Err(Unread::Several(_)) if origin.is_as_is => return sheet(bytes, Some("1"), origin),
        Err(Unread::Several(sheets)) => {
            say!(workbook_several_sheets, sheets = listed(sheets)).into()
        }
        Err(Unread::NoSuchSheet(sheets)) => {
            say!(workbook_no_such_sheet, given = quoted(wanted), sheets = listed(sheets)).into()
        }
        Err(Unread::TooLarge) => {
            Flaw::over_limit(say!(workbook_too_large, most = LARGEST_FILE >> 20))
        }
        Err(Unread::Damaged) => say!(workbook_unreadable).into(),
    };
    Err(origin.fault(flaw))
}

fn read_apart(bytes: &[u8], wanted: &str) -> io::Result<Reading> {
    let mut copy = Command::new(std::env::current_exe()?)
        .env(SHEET_VARIABLE, wanted)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    // If it ends before it has read everything, its status tells why.
    let _ = copy.stdin.take().map(|mut input| input.write_all(bytes));
    let output = copy.wait_with_output()?;
    let has_panicked = output.status.code() == Some(PANICKED);
    let otherwise = if has_panicked { Unread::Damaged } else { Unread::TooLarge };
    let reply = str::from_utf8(&output.stdout).ok().and_then(received);
    Ok(reply.unwrap_or(Err(otherwise)))
}

fn sent(reading: Reading) -> Value {
    match reading {
        Ok(Sheet { text, merged }) => json!(["read", merged, text]),
        Err(Unread::Several(sheets)) => json!(["several", sheets]),
        Err(Unread::NoSuchSheet(sheets)) => json!(["no such sheet", sheets]),
        Err(Unread::TooLarge) => json!(["too large", []]),
        Err(Unread::Damaged) => json!(["damaged", []]),
    }
}

fn received(reply: &str) -> Option<Reading> {
    let reply: Value = serde_json::from_str(reply).ok()?;
    let list = reply[1].as_array()?.iter();
    let sheets = list.clone().filter_map(|name| name.as_str().map(String::from)).collect();
    Some(match reply[0].as_str()? {
        "read" => {
            let merged = list.filter_map(Value::as_u64).collect();
            Ok(Sheet { text: reply[2].as_str()?.into(), merged })
        }
        "several" => Err(Unread::Several(sheets)),
        "no such sheet" => Err(Unread::NoSuchSheet(sheets)),
        "too large" => Err(Unread::TooLarge),
        _ => Err(Unread::Damaged),
    })
}

/// If this process is such a copy, does its work and gives the status to end with.
pub(in crate::cli) fn unpack_if_asked() -> Option<ExitCode> {
    let wanted = std::env::var(SHEET_VARIABLE).ok()?;
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        for (resource, most) in
            [(Resource::As, 768 << 20), (Resource::Cpu, 30), (Resource::Core, 0)]
        {
            // This fails only where the limit is already lower.
            let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
        }
    }
    let mut bytes = Vec::new();
    let sheet = io::stdin().read_to_end(&mut bytes).map_err(Unread::from);
    let reply = sheet.and_then(|_| sheet::read(&bytes, &wanted));
    let written = io::stdout().write_all(sent(reply).to_string().as_bytes());
    Some(written.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}
