//! The shape of a game's state, as the views hold it.

/// A state that changes only through actions.
///
/// A reducer is pure: time and randomness come in with the action. Saving, timers, sound and the
/// worker are effects of the new state.
pub trait Reducer: Sized {
    /// What the player, a timer or the worker can do.
    type Action;

    /// The state after `action`, or `None` if it changes nothing, so that nothing is drawn or saved.
    fn reduce(&self, action: Self::Action) -> Option<Self>;

    /// Whether an action is part of play, unlike the clock stopping when the page is hidden. Only
    /// play saves over what another tab has saved.
    fn is_play(_action: &Self::Action) -> bool {
        true
    }
}
