//! The list of lessons.

use stylist::css;
use yew::prelude::*;

use super::CourseEntry;
use super::text::Text;
use crate::learn::progress::Learnt;
use crate::learn::route;
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Icon, LinkButton, Muted, Section, VisuallyHidden};

#[derive(PartialEq, Properties)]
pub(super) struct ListPageProps {
    pub courses: &'static [CourseEntry],
}

#[component]
pub(super) fn ListPage(&ListPageProps { courses }: &ListPageProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr)); align-items: start;
            gap: var(--space-3) var(--space-4); max-width: calc(var(--courses) * 36rem + 2rem);
            margin: auto; padding: var(--space-1) clamp(0.5rem, 3vw, 1rem) var(--space-5);
        }
        & > header { display: flex; flex-wrap: wrap; grid-column: 1 / -1; align-items: center; gap: var(--space-2) var(--space-4); }
        & > header > p { flex: 1000 1 16rem; }
        & > header > a { flex: 1 0 auto; }
        "#
    );
    html! {
        <main class={style} style={format!("--courses: {}", courses.len())}>
            <header>
                <p>{ text.introduction() }</p>
                <LinkButton icon="calendar" href="#/practice">{ text.practice() }</LinkButton>
            </header>
            for course in courses {
                <Syllabus {course} />
            }
            if courses.len() == 1 {
                <LinkButton quiet=true icon="book" href="#/learn">{ text.all_games() }</LinkButton>
            }
        </main>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SyllabusProps {
    pub course: &'static CourseEntry,
}

/// One game's lessons, with those that are done ticked.
#[component]
pub(super) fn Syllabus(&SyllabusProps { course }: &SyllabusProps) -> Html {
    let text = Text(use_language());
    let log = use_log::<Learnt>();
    let done: Vec<bool> =
        (course.lessons)().iter().map(|name| Learnt::is_in(&log, course.game, name)).collect();
    let next = done.iter().position(|is_done| !is_done);
    let style = css!(
        r#"
        & { padding: var(--space-3) var(--space-2) var(--space-2); }
        & > header { display: flex; align-items: baseline; justify-content: space-between; padding: 0 var(--space-2); }
        li { display: flex; align-items: center; gap: var(--space-1); border-radius: var(--radius); }
        li.next { background: var(--accent-wash); }
        li > .lesson {
            display: grid; flex: 1; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 0 var(--space-3);
            padding: 0.3rem var(--space-2); border-radius: var(--radius); color: inherit; line-height: 1.25; text-decoration: none;
        }
        .number {
            display: grid; grid-row: span 2; place-items: center; width: 1.9rem; height: 1.9rem;
            border: 1.5px solid var(--outline); border-radius: 50%; font-size: 0.875rem; font-weight: 600;
        }
        .next .number { border-color: var(--accent); color: var(--accent); }
        .done .number { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
        li > a + a { flex: none; padding: 0 var(--space-3); color: var(--accent); font-size: 0.875rem; }
        @media (hover: hover) {
            li > .lesson:hover { background: var(--tint); }
        }
        "#
    );
    html! {
        <Section class={classes!("syllabus", style)}>
            <header>
                <h2>{ (course.game_name)(text.0) }</h2>
                <Muted>{ text.done_of(done.iter().filter(|&&is_done| is_done).count(), done.len()) }</Muted>
            </header>
            <ol>
                for (lesson, &is_done) in done.iter().enumerate() {
                    <Row {course} {lesson} {is_done} is_next={next == Some(lesson)} />
                }
            </ol>
            if !(course.timed)().is_empty() {
                <LinkButton icon="timer" href={route::timed_href(course.game)}>{ text.timed_run() }</LinkButton>
            }
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    course: &'static CourseEntry,
    lesson: usize,
    is_done: bool,
    is_next: bool,
}

#[component]
fn Row(&RowProps { course, lesson, is_done, is_next }: &RowProps) -> Html {
    let text = Text(use_language());
    let (name, title) = (course.name(lesson), (course.title)(lesson, text.0));
    html! {
        <li class={classes!(is_done.then_some("done"), is_next.then_some("next"))}>
            <a class="lesson" href={route::lesson_href(course.game, name)} aria-current={is_next.then_some("step")}>
                <span class="number">
                    if is_done {
                        <Icon name="check" />
                        <VisuallyHidden>{ text.done() }</VisuallyHidden>
                    } else {
                        { lesson + 1 }
                    }
                </span>
                <strong>{ title }</strong>
                <Muted>{ (course.summary)(lesson, text.0) }</Muted>
            </a>
            if name != route::RULES {
                <LinkButton quiet=true href={route::drills_href(course.game, name)}>
                    { text.drills() }
                    <VisuallyHidden>{ title }</VisuallyHidden>
                </LinkButton>
            }
        </li>
    }
}
