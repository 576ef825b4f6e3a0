/// What the evenings must come to, or the audit has had nothing to say about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter)]
pub enum Situation {
    // Devices and networks.
    HostsReload,
    ReloadFromSpare,
    RoomInSecondTab,
    UnsavedPlay,
    TapWithNoNetwork,
    TapWithLag,
    TapWithLoss,
    PendingOffer,
    BlockedOffer,
    QuietRequest,
    MoveInHostsOutage,
    MoveForHiddenHost,
    MoveThatMustArrive,

    // Rooms.
    SecondRoom,
    TwoHosts,
    ThirdGame,
    AbandonedGame,
    GameFollowedWithNewKey,
    Reaction,
    CaptainsStart,
    CaptainNamed,
    CaptainAway,
    CaptainGone,
    CaptainBack,

    // Turns.
    Doze,
    SeatTakenBack,
    GuestsLinedUpMove,
    HostsLinedUpMove,
    TurnPlayedForGuest,
    MoveInGivenSeat,

    // Showdowns.
    ShowdownWon,
    ShowdownOnOnePhone,
    DozeInShowdown,
    ChangedPick,
    PickForGuest,
    Peek,
    GhostsGuess,
    GhostsLastChance,

    // Cups.
    Champion,
    PairWins,
    CupGameReplayed,
    CupLatecomer,
    RecalledPoints,
    GuestsStandings,

    // Credit.
    StandInsWin,
    SubstitutesKill,
    WinnerWhoHasGone,

    // The Daily.
    DailyAfterMidnight,
    DailyCounted,
}
