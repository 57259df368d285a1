//! The game on the board, in each format that can hold it.

use stylist::css;
use yew::prelude::*;

use crate::browser::files;
use crate::reversi::notation::ExportJob;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, JobStatus, Muted, Section, use_job, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct ExportProps {
    pub job: ExportJob,
}

#[component]
pub(super) fn Export(props: &ExportProps) -> Html {
    let text = Text(use_language());
    let job = use_job(Some(props.job.clone()));
    html! {
        if let Some(exported) = &job.answer {
            <ExportedText format={text.move_string()} content={exported.moves.clone()} file_name="reversi.txt" />
            if let Some(ggf) = &exported.ggf {
                <ExportedText format="GGF" content={ggf.clone()} file_name="reversi.ggf" />
            } else {
                <Muted>{ text.no_ggf() }</Muted>
            }
        } else {
            <JobStatus status={job.status} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct ExportedTextProps {
    format: AttrValue,
    content: AttrValue,
    file_name: &'static str,
}

#[component]
fn ExportedText(props: &ExportedTextProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let (content, file, file_name) =
        (props.content.clone(), format!("{}\n", props.content), props.file_name);
    let copy = move |_| notices.copy(content.to_string());
    let save = move |_| files::download(file_name, file.as_bytes());
    html! {
        <Section class={css!("code { font-size: var(--small); overflow-wrap: anywhere; }")}>
            <h3>{ &props.format }</h3>
            <code>{ &props.content }</code>
            <Actions>
                <Button icon="copy" onclick={copy}>{ text.copy() }</Button>
                <Button icon="export" onclick={save}>{ text.save() }</Button>
            </Actions>
        </Section>
    }
}
