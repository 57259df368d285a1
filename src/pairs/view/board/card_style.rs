//! How a card looks and moves. The board applies these once, for all its cards.

use stylist::{StyleSource, css};

/// The deal and the hover move `.pairs-place`, and the flip moves the card inside it. So only a flip
/// ends with a `transform` event on the card.
pub(super) fn motion() -> StyleSource {
    css!(
        r#"
        .pairs-place {
            position: absolute;
            inset: var(--gap);
            perspective: inherit;
            transition: scale var(--quick);
            animation: pairs-deal 300ms ease-out calc(var(--order) * 50ms) backwards;
        }
        .pairs-card {
            height: 100%;
            transform: rotateY(0deg);
            transform-style: preserve-3d;
            transition: transform 500ms ease-in-out;
        }
        [data-face] .pairs-card {
            transform: rotateY(180deg);
        }
        /* A busy WebKit may never paint a card that began exactly edge-on. */
        @keyframes pairs-deal {
            from {
                opacity: 0;
                transform: rotateY(89deg);
            }
        }
        "#
    )
}

/// The back, the front, and the badge on a card that has been taken.
pub(super) fn faces() -> StyleSource {
    css!(
        r#"
        /* Older Safari needs the prefix, and a pixel between the faces. */
        .pairs-back, .pairs-front {
            position: absolute;
            inset: 0;
            border-radius: calc(var(--unit) * 0.09);
            box-shadow:
                0 0 0 1px #3a2a1055,
                0 calc(var(--unit) * 0.02) calc(var(--unit) * 0.04) #2a1e0a55;
            -webkit-backface-visibility: hidden;
            backface-visibility: hidden;
        }
        .pairs-back {
            border: calc(var(--unit) * 0.045) solid #fffaf0;
            background:
                url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40'%3E%3Ccircle cx='20' cy='20' r='18' fill='%23b23a3a' stroke='%23fbe9cf' stroke-width='2'/%3E%3Cpath d='M20 7q2 11 13 13-11 2-13 13-2-11-13-13 11-2 13-13' fill='%23fbe9cf'/%3E%3C/svg%3E")
                center / calc(var(--unit) * 0.36) no-repeat,
                repeating-linear-gradient(45deg, #fbe9cf38 0 1px, #0000 1px calc(var(--unit) * 0.08)),
                repeating-linear-gradient(-45deg, #fbe9cf38 0 1px, #0000 1px calc(var(--unit) * 0.08)) #b23a3a;
            transform: translateZ(1px);
        }
        [data-theme="dark"] & .pairs-back {
            border-color: #d9cfbd;
        }
        .pairs-front {
            display: flex;
            align-items: center;
            justify-content: center;
            border: calc(var(--unit) * 0.035) solid var(--player, #fffaf0);
            background: var(--player-wash, #fffaf0);
            color: #322;
            transform: rotateY(180deg) translateZ(1px);
            transition:
                background-color 250ms,
                border-color 250ms;
        }
        [data-player] .pairs-front::after {
            position: absolute;
            top: -0.5em;
            right: -0.5em;
            font-size: max(8px, var(--unit) * 0.13);
            content: var(--badge);
            width: 1.5em;
            height: 1.5em;
            border-radius: 50%;
            background: var(--player);
            color: #fff;
            font-weight: 700;
            line-height: 1.5;
            text-align: center;
        }
        /* The words keep clear of the edge, and of the badge. */
        &.wordy .pairs-front {
            border-width: calc(var(--margin) * 0.18);
        }
        &.wordy .pairs-words {
            padding: 0 calc(var(--margin) * 0.5);
        }
        &.wordy [data-player] .pairs-front::after {
            top: -6px;
            right: calc(var(--margin) * 0.5 - 13.5px);
            font-size: 9px;
        }
        &.solo [data-player] .pairs-front::after {
            content: "";
            background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='m4 8 3 3 5-6' fill='none' stroke='%23fff' stroke-width='2'/%3E%3C/svg%3E");
        }
        "#
    )
}

/// Cards that are played face up: a tint for the second side, and a ring for those that are picked.
pub(super) fn picks() -> StyleSource {
    css!(
        r#"
        &.face-up .pairs-place {
            animation-delay: calc(var(--order) * 12ms);
        }
        &.face-up [data-answer] .pairs-front {
            border-color: #e3edf7;
            background: #e3edf7;
        }
        &.face-up [role="gridcell"][aria-selected="true"] .pairs-front {
            border-color: #322;
            background: #ffe28a;
            box-shadow: 0 0 0 1.5px #322;
        }
        &.face-up.wrong [role="gridcell"][aria-selected="true"] .pairs-front {
            border-color: #b3261e;
            border-style: dashed;
            background: #fbd5d0;
            box-shadow: none;
        }
        &.face-up [data-player] .pairs-words {
            color: #3f6a50;
            font-weight: 400;
        }
        "#
    )
}
