//! One format on one output. It decides when bytes are sent on.

use super::{Format, Output, Row, Writer, bfile, csv, excel, json, label, markdown, plain, text};
use crate::ask::{Answer, Draft, QuestionFault, Shape, Wanted};
use crate::budget::UNITS_PER_SECOND;
use crate::table::{Conclusion, Sweep};
use crate::words::{Say, Text};
use crate::{Error, Int, Lang, Result};

/// Slow rows are shown as they come.
const WORK_BETWEEN_FLUSHES: u64 = UNITS_PER_SECOND / 20;

pub(crate) struct Style {
    pub(crate) format: Format,
    pub(crate) lang: Lang,
    /// A b-file's first index.
    pub(crate) offset: Option<Int>,
    /// What goes before each answer of `plain`.
    pub(crate) label: Option<String>,
    /// JSON only: a table is one object, not one a line.
    pub(crate) enveloped: bool,
}

impl Style {
    pub(crate) fn of(format: Format, lang: Lang) -> Self {
        Self { format, lang, offset: None, label: None, enveloped: false }
    }
}

pub(crate) struct Printer<'a> {
    writer: Box<dyn Writer>,
    out: Output<'a>,
    style: Style,
    has_rows: bool,
    unflushed_work: u64,
    /// What a terse format had no room to say about the conclusion.
    remark: Option<Text>,
}

impl<'a> Printer<'a> {
    /// Refuses a format that does not suit the answers, and opens a table whose rows will be shown.
    pub(crate) fn new(
        style: Style,
        draft: &Draft,
        sweep: &Sweep,
        is_summed_up: bool,
        mut out: Output<'a>,
    ) -> Result<Self> {
        let Style { format, lang, .. } = style;
        let fits = match format {
            Format::Csv | Format::Excel | Format::Markdown => {
                sweep.shape().fits_a_table() || sweep.shape() == Shape::Proof
            }
            Format::Bfile => sweep.gives_numbers() && !is_summed_up,
            _ => true,
        };
        if !fits {
            let fault = QuestionFault::WrongFormat { format: format.name() };
            return Err(Error::from(fault).at("format"));
        }
        let mut writer: Box<dyn Writer> = match (format, &style.label) {
            (Format::Text, _) => Box::new(text::Sentences::new(lang)),
            (Format::Plain, None) => Box::new(plain::Plain),
            (Format::Plain, Some(label)) => Box::new(label::Labelled::new(label)),
            (Format::Json, _) => Box::new(json::Json::new(lang, style.enveloped, draft)),
            (Format::Csv, _) => Box::new(csv::Csv),
            (Format::Excel, _) => Box::new(excel::Excel::new(sweep, lang)?),
            (Format::Markdown, _) => Box::new(markdown::Markdown { lang }),
            (Format::Bfile, _) => Box::new(bfile::Bfile::new(style.offset.clone(), sweep)),
        };
        if sweep.has_rows() && !is_summed_up {
            writer.header(&mut out, sweep);
        }
        Ok(Self { writer, out, style, has_rows: false, unflushed_work: 0, remark: None })
    }

    /// How much of each answer the format shows.
    pub(crate) fn wanted(&self, sweep: &Sweep) -> Wanted {
        self.writer.wanted(sweep)
    }

    pub(crate) fn single(&mut self, sweep: &Sweep, answer: Answer) -> Result<()> {
        let written = self.writer.single(&mut self.out, sweep, answer);
        // What a search found before it reached its limit is worth having, though not half of JSON.
        if written.as_ref().is_err_and(Error::is_lifted_by_force)
            && self.wanted(sweep) != Wanted::AllExtras
        {
            self.out.flush()?;
        }
        written
    }

    /// A row that fails on the way is taken back, if it has not yet gone out.
    #[inline]
    pub(crate) fn row(&mut self, sweep: &Sweep, answer: Answer) -> Result<Result<()>> {
        let start = self.out.position();
        match self.writer.row(&mut self.out, Row { sweep, unread: None }, answer) {
            Err(error) if !self.out.retract(start) => {
                // A row that breaks off would spoil the one object that holds them all.
                if self.style.enveloped {
                    return Err(error);
                }
                self.out.text(" ");
                Ok(Err(error))
            }
            written => Ok(written),
        }
    }

    /// Writes rows that are numbers alone, if the format has such rows.
    pub(crate) fn bare_rows(&mut self, answers: &[u64]) -> Option<Result<()>> {
        self.writer.rows_are_bare().then(|| self.out.words(answers, 0, b'\n'))
    }

    pub(crate) fn failed_row(&mut self, row: Row, error: &Error) {
        self.writer.failed_row(&mut self.out, row, error);
    }

    pub(crate) fn dropped_row(&mut self) {
        self.writer.dropped_row(&mut self.out);
    }

    /// Ends a row that took this much work.
    #[inline]
    pub(crate) fn end_row(&mut self, work: u64) -> Result<()> {
        self.has_rows = true;
        self.unflushed_work += work;
        if self.unflushed_work >= WORK_BETWEEN_FLUSHES { self.flush() } else { self.out.spill() }
    }

    /// Whether any row has been ended.
    pub(crate) fn has_rows(&self) -> bool {
        self.has_rows
    }

    /// A row's swept arguments in words: `n = 0, step = 3`.
    pub(crate) fn place_of(&self, row: Row) -> String {
        text::assignments(&row.sweep.swept(), row.keys(), self.style.lang)
    }

    /// Sends on all that has been answered.
    pub(crate) fn flush(&mut self) -> Result<()> {
        self.unflushed_work = 0;
        self.writer.pause(&mut self.out);
        self.out.flush()
    }

    pub(crate) fn end_table(&mut self) {
        self.writer.footer(&mut self.out);
    }

    /// Sends on the rows that came before a table was given up, where they make sense alone.
    pub(crate) fn break_off(&mut self) -> Result<()> {
        if !self.has_rows || self.style.enveloped {
            return Ok(());
        }
        self.end_table();
        self.out.flush()
    }

    pub(crate) fn conclude(
        &mut self,
        sweep: &Sweep,
        found: Conclusion,
        skipped: u64,
    ) -> Result<()> {
        let is_terse = !matches!(self.style.format, Format::Text | Format::Json | Format::Markdown);
        self.remark = found.remark().filter(|_| is_terse).map(|remark| remark.say());
        self.writer.conclude(&mut self.out, sweep, found, skipped)
    }

    /// Gives what the user should know about all that has been written.
    pub(crate) fn finish(mut self) -> Result<Vec<Text>> {
        self.out.flush()?;
        Ok(self.writer.caveats().into_iter().chain(self.remark).collect())
    }
}
