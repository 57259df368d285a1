//! The words of the analysis board, and of the questions.

mod analysis;
mod quiz;
