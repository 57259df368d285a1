//! A scene stack on a fixed-step loop.
