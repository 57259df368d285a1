//! Opening records, and exporting the game on the board.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::{PAGE, row, rows};
use crate::browser::{files, location};
use crate::previous::controls::{actions, alert, button, say, segments, text_field, wrap};
use crate::previous::{ImportBox, Upload, Words, copy, use_job};
use crate::reversi::link::ROUTE;
use crate::reversi::notation::{
    Collection, ExportJob, Fault, ImportJob, Labels, Record, SIZE_LIMIT,
};
use crate::reversi::reducer::Game;
use crate::reversi::rules::cell_name;
use crate::reversi::study::Study;
use crate::reversi::view::text::Text;
use crate::settings::use_language;

/// A file of nothing but bad games would otherwise fill the dialog with their faults.
const FAULTS_SHOWN: usize = 5;

/// What has been opened. It outlives the dialog, so that a file's list is still there after a
/// look at one of its games.
#[derive(Default)]
struct Desk {
    /// WTHOR's lists of names, which go with every database that follows.
    names: Vec<Rc<[u8]>>,
    games: Vec<Rc<[u8]>>,
    query: String,
    /// Whether the games have been read, and if so whether any was good. Files that are picked
    /// together arrive before that and are read together; a later one replaces them.
    listed: Option<bool>,
}

thread_local!(static DESK: RefCell<Desk> = RefCell::default());

impl Desk {
    fn take_in(&mut self, Upload { name, bytes }: Upload) {
        let name = name.to_ascii_lowercase();
        if name.ends_with(".jou") || name.ends_with(".trn") {
            self.names.push(bytes.into());
        } else {
            if self.listed.take().is_some() {
                self.games.clear();
            }
            self.games.push(bytes.into());
            self.query.clear();
        }
    }

    fn import(&self) -> Option<ImportJob> {
        let files: Vec<Rc<[u8]>> = self.names.iter().chain(&self.games).cloned().collect();
        (!files.is_empty()).then_some(ImportJob(files))
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RecordsProps {
    pub game: Game,
    pub labels: Labels,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Records(props: &RecordsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let tab = use_state(|| 0);
    let shown = use_state(|| PAGE);
    use_memo((), |()| {
        // Only a list is worth coming back to, and not a fault or a half-read file.
        if DESK.with_borrow(|desk| desk.listed != Some(true)) {
            DESK.with_borrow_mut(|desk| desk.games.clear());
        }
    });
    let (import, query) = DESK.with_borrow(|desk| (desk.import(), desk.query.clone()));
    let imported = use_job(import);
    if let Some(found) = &imported.answer {
        DESK.with_borrow_mut(|desk| desk.listed = Some(!found.records.is_empty()));
    }
    let export = || ExportJob { game: props.game.timeline().clone(), labels: props.labels.clone() };
    let exported = use_job((*tab == 1).then(export));

    let only =
        imported.answer.as_ref().and_then(|found| match (&found.records[..], &found.faults[..]) {
            ([record], []) => Some(Study::of_record(record).href(ROUTE)),
            _ => None,
        });
    let on_close = props.on_close.clone();
    use_effect_with(only, move |only| {
        if let Some(href) = only {
            DESK.take();
            on_close.emit(());
            location::go(href);
        }
    });

    // Setting a state draws the dialog again, even if its value is the same.
    let (restart, set_tab) = (shown.setter(), tab.setter());
    let restart = Callback::from(move |()| restart.set(PAGE));
    let on_upload = restart.reform(|upload| DESK.with_borrow_mut(|desk| desk.take_in(upload)));
    let on_query = restart.reform(|query| DESK.with_borrow_mut(|desk| desk.query = query));
    let on_tab = Callback::from(move |index| set_tab.set(index));

    let content = if *tab == 0 {
        let limit = (SIZE_LIMIT >> 20) as u32;
        let found = match &imported.answer {
            Some(found) => {
                [faults(text, &found.faults), list(text, found, &query, on_query, &shown)]
                    .into_iter()
                    .collect()
            }
            None if imported.running => say("p", "muted", text.working()),
            None => Html::default(),
        };
        [
            html! { <ImportBox label={text.paste_record()} placeholder="f5d6c3…" {limit} multiple=true {on_upload} /> },
            found,
        ]
    } else if let Some(exported) = &exported.answer {
        let ggf = exported.ggf.as_ref().map(|ggf| offer(text, "GGF", ggf, "reversi.ggf"));
        [
            offer(text, text.move_string(), &exported.moves, "reversi.txt"),
            ggf.unwrap_or_else(|| say("p", "muted", text.no_ggf())),
        ]
    } else {
        Default::default()
    };
    let parts = [
        segments(text.records(), &[text.import(), text.export()], Some(*tab), on_tab),
        content.into_iter().collect(),
        if imported.failed || exported.failed {
            alert(words.worker_failed())
        } else {
            Html::default()
        },
    ];
    parts.into_iter().collect()
}

pub(in crate::reversi::view) fn faults(text: Text, faults: &[Fault]) -> Html {
    let mut lines: Vec<String> =
        faults.iter().take(FAULTS_SHOWN).map(|fault| text.fault(fault)).collect();
    // The last may be where the file was cut off, which must not hide among the others.
    if let Some((last, skipped)) = faults.get(FAULTS_SHOWN..).and_then(<[Fault]>::split_last) {
        lines.extend((!skipped.is_empty()).then(|| text.more_faults(skipped.len())));
        lines.push(text.fault(last));
    }
    if lines.is_empty() {
        Html::default()
    } else {
        wrap("div", "reversi-faults", alert(&lines.join("\n")))
    }
}

fn list(
    text: Text,
    found: &Collection,
    query: &str,
    on_query: Callback<String>,
    shown: &UseStateHandle<usize>,
) -> Html {
    if found.records.is_empty() {
        return Html::default();
    }
    let matches: Vec<&Record> = found.search(query).collect();
    let entry = |record: &&Record| {
        let Labels { black, white, .. } = &record.labels;
        let players = if black.is_empty() && white.is_empty() {
            record.moves.iter().take(8).copied().map(cell_name).collect()
        } else {
            format!("{black} – {white}")
        };
        let [black, white] = record.stones;
        let (title, detail) = (format!("{}. {players}", record.number), record.labels.occasion());
        row(Study::of_record(record).href(ROUTE), &title, &detail, &format!("{black}–{white}"))
    };
    let count = text.game_count(matches.len(), found.records.len());
    let parts = [
        text_field(text.search(), query, 100, on_query),
        html! { <p class="muted" role="status">{ count }</p> },
        rows(text, matches.iter().take(**shown).map(entry).collect(), matches.len(), shown),
    ];
    parts.into_iter().collect()
}

fn offer(text: Text, format: &str, content: &str, file_name: &'static str) -> Html {
    let (copied, saved) = (content.to_owned(), [content, "\n"].concat());
    let buttons = actions(vec![
        button(text.copy(), Callback::from(move |()| copy(copied.clone()))).icon("copy"),
        button(text.save(), Callback::from(move |()| files::download(file_name, saved.as_bytes())))
            .icon("export"),
    ]);
    wrap(
        "section",
        "box",
        [say("h3", "", format), say("code", "", content), buttons].into_iter().collect(),
    )
}
