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
    let Some(exported) = &job.answer else { return html! { <JobStatus status={job.status} /> } };
    let has_variations = props.job.study.as_ref().is_some_and(|study| study.lines.len() > 1);
    let formats = [
        ("PGN", &exported.pgn, "reversi.pgn"),
        (
            if has_variations { text.sgf_with_variations() } else { "SGF" },
            &exported.sgf,
            "reversi.sgf",
        ),
        ("GGF", &exported.ggf, "reversi.ggf"),
    ];
    html! {
        <>
            <ExportedText format={text.move_string()} content={exported.moves.clone()} file_name="reversi.txt" />
            for (format, content, file_name) in formats {
                if let Some(content) = content {
                    <ExportedText {format} content={content.clone()} {file_name} />
                }
            }
            if formats.iter().any(|(_, content, _)| content.is_none()) {
                <Muted>{ text.formats_left_out() }</Muted>
            }
        </>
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
    let style = css!(
        r#"
        && { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: var(--space-2); }
        && > .actions { flex-wrap: nowrap; }
        code {
            grid-column: 1 / -1; max-height: 5.5rem; overflow-y: auto;
            font-size: var(--small); overflow-wrap: anywhere; white-space: pre-wrap;
        }
        "#
    );
    html! {
        <Section class={style}>
            <h3>{ &props.format }</h3>
            <Actions>
                <Button icon="copy" onclick={copy}>{ text.copy() }</Button>
                <Button icon="export" onclick={save}>{ text.save() }</Button>
            </Actions>
            <code tabindex="0">{ &props.content }</code>
        </Section>
    }
}
