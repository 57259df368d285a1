//! The pages of `#/learn` and `#/practice`.

mod exercise;
mod heading;
mod solving;
mod teacher;
mod text;

use self::heading::Heading;
pub(crate) use self::teacher::{BoardProps, CourseEntry, Habit, Teacher};
