//! Formats from elsewhere.
