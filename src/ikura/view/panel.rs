//! What is beside or below the picture: the result, the buttons, the thumb's pad and the rules.

use yew::prelude::*;

use super::play::Status;
use crate::browser::storage;
use crate::common::Date;
use crate::common::stored::Entry;
use crate::ikura::ranking::{LONGEST_NAME, Round};
use crate::ikura::session::{Command, Finish, SceneName};
use crate::ikura::text::Text;
use crate::previous::Words;
use crate::previous::controls::{Button, actions, alert, button, picture, say, text_field, wrap};

pub(super) struct Panel<'a> {
    pub text: Text,
    pub status: &'a Status,
    pub daily: Option<Date>,
    pub ranked: &'a [&'a Entry<Round>],
    pub on_command: &'a Callback<Command>,
    pub on_retry: Callback<()>,
    pub refresh: UseForceUpdateHandle,
}

impl Panel<'_> {
    pub fn render(&self) -> Html {
        let Self { text, status, .. } = *self;
        let is_in_round = matches!(status.scene, SceneName::Game | SceneName::Pause);
        let parts = [
            self.daily.map(|date| say("p", "muted", &text.daily(date))),
            status.failure.as_ref().map(|failure| alert(&text.failure(failure))),
            status.bulletin.finish.map(|finish| self.result(finish)),
            Some(actions(self.buttons())),
            (is_in_round && !status.bulletin.is_watching).then(|| pad(text)),
            status.bulletin.finish.is_none().then(|| rules(text)),
        ];
        wrap("div", "panel", parts.into_iter().map(Option::unwrap_or_default).collect())
    }

    fn buttons(&self) -> Vec<Button> {
        let (text, words) = (self.text, Words(self.text.0));
        let asks =
            |label, command: Command| button(label, self.on_command.reform(move |()| command));
        let title = asks(text.title(), Command::Title);
        let play =
            if self.status.bulletin.finish.is_some() { words.play_again() } else { words.start() };
        let play = asks(play, Command::Play).primary();
        match self.status.scene {
            _ if self.status.failure.is_some() => {
                vec![button(words.try_again(), self.on_retry.clone()).primary()]
            }
            SceneName::Loading => Vec::new(),
            SceneName::Title => vec![play, asks(text.ranking(), Command::Ranking)],
            SceneName::Game => vec![asks(text.pause(), Command::Pause).icon("pause")],
            SceneName::Pause => {
                let resume = asks(text.resume(), Command::Resume).primary();
                vec![resume, asks(words.new_game(), Command::Play), title]
            }
            SceneName::Ranking => vec![play, title],
        }
    }

    fn result(&self, finish: Finish) -> Html {
        let text = self.text;
        let placed = (1u32..).zip(self.ranked).find(|(_, entry)| entry.data.ended == finish.ended);
        let verdict =
            placed.map_or_else(|| text.unplaced().to_owned(), |(place, _)| text.placed(place));
        let name = placed.map(|(_, entry)| {
            let (round, refresh) = (entry.data.clone(), self.refresh.clone());
            let rename = move |name| {
                storage::append(&round.renamed(name));
                refresh.force_update();
            };
            text_field(text.your_name(), &entry.data.name, LONGEST_NAME, rename.into())
        });
        let parts = [
            say("h2", "", &text.points(finish.score)),
            say("p", "", &[&text.inhaled(finish.caught), " ", &verdict].concat()),
            name.unwrap_or_default(),
        ];
        wrap("div", "result", Html::from_iter(parts))
    }
}

fn pad(text: Text) -> Html {
    html! {
        <div class="ikura-pad" data-stage="pad">
            { say("p", "", text.pad_sniff()) }
            { say("p", "", text.pad_move()) }
        </div>
    }
}

fn rules(text: Text) -> Html {
    let step = |(number, words): (u32, &str)| {
        let parts = [picture(&format!("ikura/how-{number}.svg")), say("p", "", words)];
        wrap("li", "", Html::from_iter(parts))
    };
    wrap("ol", "ikura-rules", (1..).zip(text.how_to_play()).map(step).collect())
}
