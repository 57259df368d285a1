//! Ikura.
