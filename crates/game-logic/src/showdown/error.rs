use crate::Seat;

/// Why something cannot happen next. The game is unchanged, its dice included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShowdownError {
    /// It was chosen in another game, or another round.
    #[error("the game has moved on since that was chosen")]
    Stale,
    /// Somebody has already won.
    #[error("the game is over")]
    GameOver,
    /// The table has no such seat, or its player has left.
    #[error("nobody is at seat {}", .0.index() + 1)]
    Absent(Seat),
    /// A ghost threw or a player guessed, or the target is one that they may not aim at.
    #[error("player {} cannot pick that", .0.index() + 1)]
    BadPick(Seat),
    /// That needs a person's seat and a computer has it, or the other way round.
    #[error("seat {} is not played that way", .0.index() + 1)]
    WrongPlayer(Seat),
    /// The step contradicts the view.
    #[error("that cannot have happened")]
    Impossible,
}
