//! The analyses that the player has saved, and the latest others.

use yew::prelude::*;

use super::rows::{PAGE, Row, Rows};
use crate::browser::{clock, storage};
use crate::common::Params;
use crate::common::stored::Entry;
use crate::reversi::link::ROUTE;
use crate::reversi::route::Route;
use crate::reversi::study::kept_analysis::{self, DRAFTS_KEPT, KeptAnalysis};
use crate::reversi::study::{lines, with_way_back};
use crate::reversi::view::board::Thumbnail;
use crate::reversi::view::text::Text;
use crate::saving::{SavingText, use_log};
use crate::settings::use_language;
use crate::widgets::{IconButton, Muted, set_to, use_notices};

/// What is stored of one analysis, the latest first. There is one entry, except after an import.
type Entries = Vec<Entry<KeptAnalysis>>;

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct AnalysesProps {
    pub back: Params,
    pub on_follow: Callback<()>,
}

#[component]
pub(in crate::reversi::view) fn Analyses(
    AnalysesProps { back, on_follow }: &AnalysesProps,
) -> Html {
    let text = Text(use_language());
    let log = use_log::<KeptAnalysis>();
    let shown = use_state(|| PAGE);
    let is_saved = |entries: &Entries| entries.iter().any(|entry| entry.data.saved);
    let (saved, recent): (Vec<_>, Vec<_>) =
        kept_analysis::grouped(&log).into_iter().partition(is_saved);
    let lists =
        [(text.saved_analyses().to_owned(), saved), (text.recent_analyses(DRAFTS_KEPT), recent)];
    html! {
        <>
            if log.is_empty() {
                <Muted>{ text.no_analyses() }</Muted>
            }
            for (heading, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
                <section>
                    <h3>{ heading }</h3>
                    <Rows on_more={(list.len() > *shown).then(|| set_to(&shown, *shown + PAGE))}>
                        for entries in list.iter().take(*shown) {
                            <AnalysisRow key={entries[0].at} entries={entries.clone()} back={back.clone()} {on_follow} />
                        }
                    </Rows>
                </section>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AnalysisRowProps {
    entries: Entries,
    back: Params,
    on_follow: Callback<()>,
}

#[component]
fn AnalysisRow(AnalysisRowProps { entries, back, on_follow }: &AnalysisRowProps) -> Html {
    let language = use_language();
    let (text, saving) = (Text(language), SavingText(language));
    let notices = use_notices();
    let Entry { at, data: kept } = &entries[0];
    let route = use_memo(kept.link(), Route::read);
    let Ok(Route::Study(studied)) = &*route else { return Html::default() };

    let title = text.study_title(studied);
    let lines = lines::read(studied.game.timeline().played(), kept.written()).unwrap_or_default();
    let variations = text.variation_count(lines.len().saturating_sub(1));
    let detail = format!("{} · {variations}", clock::date_in(language, *at));
    let on_delete = {
        let (entries, message) = (entries.clone(), saving.deleted(&title));
        move |_| {
            entries.iter().for_each(|entry| storage::discard::<KeptAnalysis>(entry.at));
            let entries = entries.clone();
            let bring_back = Callback::from(move |()| entries.iter().for_each(storage::restore));
            notices.offer(message.clone(), saving.bring_back(), bring_back);
        }
    };
    html! {
        <Row href={with_way_back(kept.link(), back).href(ROUTE)} title={title.clone()} {detail} {on_follow}
            action={html! { <IconButton icon="trash" label={text.delete_board(&title)} onclick={on_delete} /> }}>
            <Thumbnail squares={studied.game.position().board().clone()} />
        </Row>
    }
}
