//! Fills in the `choices` of lessons' exercises, so that their writer gives only a board and words.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use crate::cli::io::{self, Outcome};
use crate::common::Rules;
use crate::learn::Lesson as _;
use crate::learn::script::{Script, Step};
use crate::reversi::coach::Analyst;
use crate::reversi::course::{Choice, Exercise, Focus, Goal, Lesson};
use crate::reversi::engine::{Effort, Engine};
use crate::reversi::rules::{Position, Square};

/// A position with no more squares empty is solved.
const SOLVED_EMPTIES: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Such as assets/reversi/lessons/corners.json. Each is named after its lesson, and is rewritten.
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many moves ahead to look in a position that is too early to solve.
    #[arg(long, default_value_t = 16)]
    depth: u8,
}

pub(super) fn run(options: &Options) -> Outcome {
    let mut engine = Engine::built_in();
    options.files.iter().try_for_each(|file| fill(file, &mut engine, options.depth))
}

fn fill(file: &Path, engine: &mut Engine, depth: u8) -> Outcome {
    let fault = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.display());
    let lesson = file.file_stem().and_then(|name| Lesson::named(name.to_str()?));
    let lesson = lesson.ok_or_else(|| fault(&"no lesson has this name"))?;
    let mut script: Script<Exercise> =
        serde_json::from_slice(&io::read(file)?).map_err(|error| fault(&error))?;

    for (number, Step { exercise, .. }) in (1..).zip(&mut script.steps) {
        let Goal::Best(turns) = exercise.goal else { continue };
        let start = exercise.start();
        let analyst = Analyst::new(engine, start.board(), &[]);
        let choices = Judge { analyst, lesson, depth }.choices(&start, turns);
        exercise.choices = choices
            .filter(|_| start.turn() == Some(exercise.colour))
            .ok_or_else(|| fault(&format_args!("the player has no move in step {number}")))?;
        exercise.exact = start.count(Square::Empty) <= SOLVED_EMPTIES;
    }
    let steps: Vec<String> = script.steps.iter().map(write_step).collect();
    let text = format!("{{\n  \"steps\": [\n{}\n  ]\n}}\n", steps.join(",\n"));
    Ok(std::fs::write(file, text).map_err(|error| fault(&error))?)
}

struct Judge<'a> {
    analyst: Analyst<'a>,
    lesson: Lesson,
    depth: u8,
}

impl Judge<'_> {
    fn effort(&self, position: &Position) -> Effort {
        let is_late = position.count(Square::Empty) <= SOLVED_EMPTIES;
        if is_late { Effort::EXACT } else { Effort::depth(self.depth) }
    }

    fn choices(&mut self, position: &Position, turns: u8) -> Option<Vec<Choice>> {
        let scores = self.analyst.every_move(position, self.effort(position));
        let focus = Focus::Lesson(self.lesson);
        let mut choices =
            Choice::all(position, &scores, focus, |it| self.analyst.follow(position, it))?;

        for choice in choices.iter_mut().filter(|choice| choice.is_right() && turns > 1) {
            let mut after = position.clone();
            after.play(&choice.cell()?).ok()?;
            while after.turn().is_some() && after.turn() != position.turn() {
                let reply = self.analyst.best_move(&after, self.effort(&after))?.cell;
                after.play(&reply).ok()?;
                choice.line.0.push(reply);
            }
            if after.turn().is_some() {
                choice.next = self.choices(&after, turns - 1)?;
            }
        }
        Some(choices)
    }
}

/// A row of the board, or a move, to a line. What has its default value is left out.
fn write_step(Step { ask, then, exercise }: &Step<Exercise>) -> String {
    let block = |fields: Vec<String>| format!("{{\n{}\n      }}", lines(fields, 8));
    let words = |words| block(fields(words, &json!({}), &["en", "ja", "ko"]));
    let rows = Vec::<String>::from(exercise.board.clone());
    let rows = rows.iter().map(|row| json!(row).to_string());

    let usual = json!({ "colour": 0, "goal": Goal::default(), "marks": "", "then_marks": "", "exact": false });
    let mut parts = vec![format!("\"board\": [\n{}\n        ]", lines(rows, 10))];
    parts.extend(fields(exercise, &usual, &["colour", "goal", "marks", "then_marks", "exact"]));
    if !exercise.choices.is_empty() {
        parts.push(format!("\"choices\": {}", write_choices(&exercise.choices, 8)));
    }
    let parts = [("ask", words(ask)), ("then", words(then)), ("exercise", block(parts))];
    format!("    {{\n{}\n    }}", lines(parts.map(|(name, part)| format!("\"{name}\": {part}")), 6))
}

fn write_choices(choices: &[Choice], indent: usize) -> String {
    let write = |choice: &Choice| {
        let mut parts =
            fields(choice, &json!(Choice::default()), &["line", "loss", "marks", "reason"]);
        if !choice.next.is_empty() {
            parts.push(format!("\"next\": {}", write_choices(&choice.next, indent + 2)));
        }
        format!("{{ {} }}", parts.join(", "))
    };
    format!("[\n{}\n{:indent$}]", lines(choices.iter().map(write), indent + 2), "")
}

/// Those of the named fields that differ from the usual.
fn fields(value: &impl Serialize, usual: &Value, names: &[&str]) -> Vec<String> {
    let value = json!(value);
    let unusual = names.iter().filter(|&&name| value[name] != usual[name]);
    unusual.map(|&name| format!("\"{name}\": {}", value[name])).collect()
}

fn lines(items: impl IntoIterator<Item = String>, indent: usize) -> String {
    Vec::from_iter(items.into_iter().map(|item| format!("{:indent$}{item}", ""))).join(",\n")
}
