//! A missed word in Practice: one side, above a choice of others.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::artwork::{Artwork, CardArt, artwork_style};
use super::board::Board;
use super::content::{Images, fetch_drawings};
use super::load::use_load;
use super::own_decks;
use super::scoreboard::player_colours;
use super::text::Text;
use crate::browser::speech;
use crate::common::{Cell, Grid, Size};
use crate::learn::Attempt;
use crate::learn::pages::{BoardProps, Habit, Teacher};
use crate::pairs::course::{NoLesson, Question, Vocabulary};
use crate::pairs::deck::{Picture, Print};
use crate::pairs::reducer::Side;
use crate::pairs::rules::Player;
use crate::settings::{use_language, use_settings};
use crate::text::{Glossary, Language};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NoTerm {}

impl Glossary for NoTerm {
    const ALL: &'static [Self] = &[];

    fn spellings(self, _: Language) -> &'static str {
        match self {}
    }

    fn meaning(self, _: Language) -> &'static str {
        match self {}
    }
}

impl Teacher for Vocabulary {
    type Term = NoTerm;
    type Board = QuestionBoard;

    fn title(lesson: NoLesson, _: Language) -> &'static str {
        match lesson {}
    }

    fn summary(lesson: NoLesson, _: Language) -> &'static str {
        match lesson {}
    }

    fn habit(habit: Habit<NoLesson>, _: Language) -> String {
        match habit.lesson {}
    }

    fn page_class(_: &Question) -> Classes {
        let style =
            css!("--table-height: clamp(16rem, 100svh - 20rem, 34rem); --panel-height: 26rem;");
        classes!(style, player_colours())
    }

    fn question(question: &Question, language: Language) -> String {
        match Print::of(&question.pairs[question.right][question.side]).words() {
            Some(words) => Text(language).which_matches(words),
            None => Text(language).which_matches_picture().to_owned(),
        }
    }

    fn remark(attempt: &Attempt<Question>, language: Language) -> Option<String> {
        let (question, text) = (&attempt.exercise, Text(language));
        let pair = &question.pairs[attempt.wrong.or(attempt.found.last().copied())?];
        let [chosen, partner] = [1 - question.side, question.side]
            .map(|side| Artwork::of(&pair[side], Images::Missing, text).name);
        Some(text.goes_with(chosen, partner))
    }
}

#[component]
pub(crate) fn QuestionBoard(BoardProps { attempt, on_try, .. }: &BoardProps<Question>) -> Html {
    let text = Text(use_language());
    let Question { pairs, right, side, .. } = &*attempt.exercise;
    let pictures = use_load(attempt.exercise.clone(), load_images);
    let images = match &pictures.value {
        Some(pictures) => Images::Ready(pictures),
        None if pictures.has_failed => Images::Missing,
        None => Images::Loading,
    };
    use_spoken_question(attempt);

    let size = if pairs.len() == 4 { Size::new(2, 2) } else { Size::new(1, pairs.len() as u8) };
    let choice = |card| Artwork::of(&pairs[size.index(card)][1 - side], images, text);
    let sides = Grid::from_fn(size, |card| match size.index(card) {
        choice if attempt.found.contains(&choice) => Side::Matched(Player(0)),
        choice if attempt.wrong == Some(choice) => Side::Front,
        _ => Side::Back,
    });
    let asked = Artwork::of(&pairs[*right][*side], images, text);
    let style = css!(
        r#"
        & { display: grid; grid-template: minmax(28%, auto) minmax(0, 1fr) / 100%; gap: var(--space-2); width: 100cqw; height: 100cqh; }
        .pairs-asked {
            --type: clamp(1.1rem, 5.5cqw, 2rem);
            display: flex; align-items: center; justify-content: center; padding: var(--space-2) var(--space-3);
            border: 1px solid #3a2a1055; border-radius: var(--radius-large); background: #fffaf0;
        }
        .pairs-asked > svg, .pairs-asked > img { height: calc(28cqh - 1.25rem); }
        .pairs-choices { display: flex; overflow: auto; container-type: size; }
        "#
    );
    html! {
        <div class={classes!(style, artwork_style())}>
            <div class="pairs-asked" role="img" aria-label={asked.name.clone()}><CardArt artwork={asked} /></div>
            <div class="pairs-choices">
                <Board deal_id={attempt.identity() as u32} {sides} artworks={Grid::from_fn(size, choice)}
                    is_face_up=true is_wrong=true is_playable={!attempt.is_solved}
                    on_pick={on_try.reform(move |card: Cell| size.index(card))} />
            </div>
        </div>
    }
}

/// Says the side that is asked with, and then the one that was to be found.
#[hook]
fn use_spoken_question(attempt: &Attempt<Question>) {
    let is_muted = use_settings().choices.muted;
    use_effect_with((attempt.exercise.clone(), attempt.is_solved), move |(question, is_solved)| {
        let side = question.side ^ usize::from(*is_solved);
        let words = Print::of(&question.pairs[question.right][side]).words().filter(|_| !is_muted);
        if let Some((words, tag)) = words.zip(question.voices.0[side].as_ref()) {
            speech::say(words, tag);
        }
        speech::stop
    });
}

/// A picture that is in none of the player's decks any more shows its name.
async fn load_images(question: Rc<Question>) -> Option<Rc<[Picture]>> {
    let prints = || question.pairs.iter().flatten().map(|side| Print::of(side));
    fetch_drawings(prints().filter_map(Print::theme).take(1).collect()).await?;
    if !prints().any(Print::is_picture) {
        return Some(Rc::default());
    }
    let decks = own_decks::list().await?;
    let all = decks.saved.iter().chain(&decks.deleted).flat_map(|deck| &deck.value.pictures);
    Some(all.cloned().collect())
}
