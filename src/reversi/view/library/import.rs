//! Pasted or picked records, and the list of their games.

use yew::prelude::*;

use super::rows::{PAGE, Row, Rows};
use crate::browser::location;
use crate::common::Params;
use crate::reversi::link::ROUTE;
use crate::reversi::notation::{Fault, Record, SIZE_LIMIT};
use crate::reversi::opened_files::{Action, OpenedFiles};
use crate::reversi::rules::cell_name;
use crate::reversi::study::{StudiedGame, with_way_back};
use crate::reversi::view::text::{Text, rated_names};
use crate::settings::use_language;
use crate::widgets::{
    Alert, ImportBox, JobStatus, Muted, TextField, Upload, WorkerStatus, set_to, use_job,
    use_tab_reducer,
};

/// A file of nothing but bad games would otherwise fill the dialog with their faults.
const FAULTS_SHOWN: usize = 5;

/// A game without names is listed by this many of its moves.
const MOVES_SHOWN: usize = 8;

pub(super) fn record_href(record: &Record, back: &Params) -> String {
    with_way_back(StudiedGame::of_record(record), back).href(ROUTE)
}

#[derive(PartialEq, Properties)]
pub(super) struct ImportProps {
    pub back: Params,
    /// The player is on the way to one of the games.
    pub on_follow: Callback<()>,
}

#[component]
pub(super) fn Import(ImportProps { back, on_follow }: &ImportProps) -> Html {
    let text = Text(use_language());
    let (files, dispatch) = use_tab_reducer::<OpenedFiles>();
    let shown = use_state(|| PAGE);
    let job = use_job(files.job());
    use_effect_with((job.answer, dispatch.clone()), |(answer, dispatch)| {
        if let Some(collection) = answer {
            dispatch.emit(Action::Read(collection.clone()));
        }
    });
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        move || dispatch.emit(Action::Leave)
    });
    let open = on_follow.reform(|href: String| location::go(&href));
    use_effect_with(files.only_game().map(|record| record_href(record, back)), move |only| {
        if let Some(href) = only {
            open.emit(href.clone());
        }
    });

    let set_shown = shown.setter();
    let change_list = Callback::from(move |action| {
        set_shown.set(PAGE);
        dispatch.emit(action);
    });
    let on_upload =
        change_list.reform(|Upload { name, bytes }| Action::Add { name, bytes: bytes.into() });
    let matches = Vec::from_iter(files.matches());
    html! {
        <>
            <ImportBox label={text.paste_record()} placeholder="f5d6c3…" limit={(SIZE_LIMIT >> 20) as u32}
                multiple=true {on_upload} />
            if job.status != WorkerStatus::Fine {
                <JobStatus status={job.status} />
            } else if job.running {
                <Muted>{ text.reading() }</Muted>
            }
            if let Some(collection) = files.collection() {
                <Faults faults={collection.faults.clone()} />
                if !collection.records.is_empty() {
                    <TextField label={text.search()} value={files.query().to_owned()} max_length=100
                        on_input={change_list.reform(Action::Search)} />
                    <div role="status"><Muted>{ text.game_count(matches.len(), collection.records.len()) }</Muted></div>
                    <Rows on_more={(matches.len() > *shown).then(|| set_to(&shown, *shown + PAGE))}>
                        for &record in matches.iter().take(*shown) {
                            <RecordRow record={record.clone()} back={back.clone()} {on_follow} />
                        }
                    </Rows>
                }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RecordRowProps {
    record: Record,
    back: Params,
    on_follow: Callback<()>,
}

#[component]
fn RecordRow(RecordRowProps { record, back, on_follow }: &RecordRowProps) -> Html {
    let text = Text(use_language());
    let [black, white] = rated_names(&record.labels);
    let players = if black.is_empty() && white.is_empty() {
        record.moves.iter().take(MOVES_SHOWN).copied().map(cell_name).collect()
    } else {
        format!("{black} – {white}")
    };
    let result = record.labels.result.map(|it| text.game_result(it, record.timeline().position()));
    // The stones would seem to be the result.
    let [black, white] = record.stones;
    let score = if result.is_some() { String::new() } else { format!("{black}–{white}") };
    let details = result.into_iter().chain([text.occasion(&record.labels)]);
    let detail = Vec::from_iter(details.filter(|part| !part.is_empty())).join(" · ");
    html! {
        <Row href={record_href(record, back)} title={format!("{}. {players}", record.number)}
            {detail} {score} {on_follow} />
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct FaultsProps {
    pub faults: Vec<Fault>,
}

/// The first few faults, and the last, which may be where the file was cut off.
#[component]
pub(in crate::reversi::view) fn Faults(FaultsProps { faults }: &FaultsProps) -> Html {
    let text = Text(use_language());
    let (first, later) = faults.split_at(faults.len().min(FAULTS_SHOWN));
    html! {
        if !faults.is_empty() {
            <Alert>
                for fault in first {
                    <p>{ text.fault(fault) }</p>
                }
                if let Some((last, skipped)) = later.split_last() {
                    if !skipped.is_empty() {
                        <p>{ text.more_faults(skipped.len()) }</p>
                    }
                    <p>{ text.fault(last) }</p>
                }
            </Alert>
        }
    }
}
