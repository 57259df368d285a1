//! How presses act. Each choice holds at once, for this game and the later ones.

use yew::prelude::*;

use crate::mines::reducer::Options;
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Dialog, Muted, Select, Switch};

#[derive(PartialEq, Properties)]
pub(in crate::mines::view) struct OptionsDialogProps {
    pub options: Options,
    pub on_options: Callback<Options>,
    pub on_close: Callback<()>,
}

#[component]
pub(in crate::mines::view) fn OptionsDialog(props: &OptionsDialogProps) -> Html {
    let &OptionsDialogProps { options, ref on_options, ref on_close } = props;
    let text = Text(use_language());
    let lengths = Options::LONG_PRESSES;
    let on_length =
        on_options.reform(move |at: usize| Options { long_press: lengths[at], ..options });
    let on_chords = on_options.reform(move |click_chords| Options { click_chords, ..options });
    let on_vibrates = on_options.reform(move |vibrates| Options { vibrates, ..options });
    let on_questions = on_options.reform(move |questions| Options { questions, ..options });
    html! {
        <Dialog title={text.options()} {on_close}>
            <div>
                <Select label={text.long_press()} on_pick={on_length}
                    options={lengths.map(|length| AttrValue::from(text.milliseconds(length))).to_vec()}
                    chosen={lengths.iter().position(|&length| length == options.long_press)} />
                <Muted>{ text.long_press_means() }</Muted>
            </div>
            <div>
                <Switch label={text.click_chords()} checked={options.click_chords} on_change={on_chords} />
                <Muted>{ text.click_chords_means() }</Muted>
            </div>
            <div>
                <Switch label={text.vibrates()} checked={options.vibrates} on_change={on_vibrates} />
                <Muted>{ text.vibrates_means() }</Muted>
            </div>
            <div>
                <Switch label={text.question_marks()} checked={options.questions} on_change={on_questions} />
                <Muted>{ text.question_marks_mean() }</Muted>
            </div>
        </Dialog>
    }
}
