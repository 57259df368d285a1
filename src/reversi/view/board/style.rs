//! Felt in a wooden frame.

use stylist::{StyleSource, css};

/// It fills the size container around it, given `--columns` and `--rows`.
pub(super) fn board() -> StyleSource {
    css!(
        r#"
        & {
            --frame: clamp(17px, 4.4cqmin, 28px);
            --square: max(30px, min((100cqw - 2 * var(--frame) - 1px) / var(--columns), (100cqh - 2 * var(--frame) - 1px) / var(--rows), 120px));
            position: relative;
            padding: var(--frame);
            border-radius: calc(var(--frame) * 0.6);
            background: linear-gradient(150deg, #54371f, #3a2415) #432b19;
            box-shadow: inset 0 1px 0 #fff3, inset 0 -2px 0 #0005;
        }

        .coordinates {
            position: absolute;
            display: flex;
            color: #ecd9b8;
            font-size: clamp(11px, var(--frame) * 0.5, 14px);
        }
        .coordinates span {
            display: grid;
            flex: 1;
            place-items: center;
        }
        .letters {
            inset: 0 var(--frame) auto;
            height: var(--frame);
        }
        .numbers {
            inset: var(--frame) auto var(--frame) 0;
            flex-direction: column;
            width: var(--frame);
        }

        [role="gridcell"] {
            position: relative;
            width: var(--square);
            height: var(--square);
            outline-color: #ffe08a;
            outline-offset: -3px;
            background: radial-gradient(#23835a, #1d7650);
            box-shadow: inset 0 0 0 0.75px #0f4630, 0 0 0 0.75px #0f4630;
            contain: size layout;
        }
        [data-state="hole"] {
            background: none;
            box-shadow: none;
        }
        [data-state="legal"] { cursor: pointer; }
        .last::after {
            content: "";
            position: absolute;
            inset: 3%;
            border: max(2px, var(--square) * 0.04) solid #ffd45e;
            border-radius: 50%;
        }

        /* A red ▼ with a pale edge, so that it shows on the felt to eyes that confuse the two colours. */
        &.markers .reversi-marker {
            position: absolute;
            inset: 36% 33% 31%;
            background: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 19'%3E%3Cpath d='M1.5 1.5h17L10 17z' fill='%23f0362b' stroke='%23ffe9e2' stroke-width='1.4' stroke-linejoin='round'/%3E%3C/svg%3E") center / contain no-repeat;
        }
        &.markers.lively .reversi-marker { animation: reversi-hop 1.5s infinite; }
        @keyframes reversi-hop {
            0% { transform: translateY(0) rotateY(0); animation-timing-function: ease-out; }
            25% { transform: translateY(-45%) rotateY(90deg); animation-timing-function: ease-in; }
            50% { transform: translateY(0) rotateY(180deg); }
            100% { transform: translateY(0) rotateY(180deg); }
        }
        @media (hover: hover) {
            &.markers [data-state="legal"]:hover { background: #35a070; }
        }
        "#
    )
}
