//! How a card looks and moves. The board applies these once, for all its cards.

use stylist::{StyleSource, css};

/// The deal and the hover move `.pairs-place`, and the flip moves the card inside it. So only a flip
/// ends with a `transform` event on the card.
pub(super) fn motion() -> StyleSource {
    css!(
        r#"
        .pairs-place {
            position: absolute;
            inset: calc(var(--width) * 0.05);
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
            border-radius: calc(var(--width) * 0.09);
            box-shadow:
                0 0 0 1px #3a2a1055,
                0 calc(var(--width) * 0.02) calc(var(--width) * 0.04) #2a1e0a55;
            -webkit-backface-visibility: hidden;
            backface-visibility: hidden;
        }
        .pairs-back {
            border: calc(var(--width) * 0.045) solid #fffaf0;
            background:
                url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40'%3E%3Ccircle cx='20' cy='20' r='18' fill='%23b23a3a' stroke='%23fbe9cf' stroke-width='2'/%3E%3Cpath d='M20 7q2 11 13 13-11 2-13 13-2-11-13-13 11-2 13-13' fill='%23fbe9cf'/%3E%3C/svg%3E")
                center / 44% no-repeat,
                repeating-linear-gradient(45deg, #fbe9cf38 0 1px, #0000 1px calc(var(--width) * 0.08)),
                repeating-linear-gradient(-45deg, #fbe9cf38 0 1px, #0000 1px calc(var(--width) * 0.08)) #b23a3a;
            transform: translateZ(1px);
        }
        [data-theme="dark"] & .pairs-back {
            border-color: #d9cfbd;
        }
        .pairs-front {
            display: flex;
            align-items: center;
            justify-content: center;
            border: calc(var(--width) * 0.035) solid var(--player, #fffaf0);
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
            font-size: max(8px, var(--width) * 0.13);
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
        &.solo [data-player] .pairs-front::after {
            content: "";
            background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='m4 8 3 3 5-6' fill='none' stroke='%23fff' stroke-width='2'/%3E%3C/svg%3E");
        }
        "#
    )
}
