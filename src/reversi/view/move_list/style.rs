//! The look of the list of moves.

use stylist::{StyleSource, css};

pub(super) fn style() -> StyleSource {
    css!(
        r#"
        & {
            display: flex;
            flex-direction: column;
            min-height: 3.25rem;
            max-height: var(--move-list-height, 9rem);
            font-size: 0.875rem;
        }

        /* A reversed column rests at its end, so the latest move stays in view without a script. */
        .scroller {
            display: flex;
            flex-direction: column-reverse;
            min-height: 0;
            overflow-y: auto;
            scrollbar-width: thin;
        }
        table {
            flex: none;
            width: 100%;
            border-spacing: 0;
            table-layout: fixed;
        }
        th {
            position: sticky;
            top: 0;
            padding: 0.2rem 0.4rem;
            border-bottom: 1px solid var(--line);
            background: var(--paper);
            color: var(--muted);
            font-size: var(--small);
            font-weight: 500;
            text-align: left;
            white-space: nowrap;
        }
        th .reversi-swatch {
            margin: 0 0.45rem 0 0.65rem;
            vertical-align: -0.125em;
        }
        td { padding: 0; }
        .shaded { background: #8881; }
        .move {
            display: flex;
            align-items: center;
            gap: 0.45rem;
            width: 100%;
            height: 1.625rem;
            padding: 0 0.4rem;
            border: 0;
            border-radius: 0.375rem;
            outline-offset: -3px;
            background: none;
            font-variant-numeric: tabular-nums;
            white-space: nowrap;
        }
        button.move { cursor: pointer; }
        .move[aria-current] {
            background: var(--accent-wash);
            box-shadow: inset 0 0 0 2px var(--accent);
        }
        small {
            width: 1.45rem;
            color: var(--muted);
            text-align: right;
        }
        b {
            margin-left: auto;
            color: var(--muted);
            font-weight: 500;
        }
        .blunder { color: var(--danger); font-weight: 700; }
        .pass { color: var(--muted); font-style: italic; }
        .caption {
            padding: 0.2rem 0.4rem 0;
            color: var(--muted);
            font-size: var(--small);
            text-align: right;
        }

        &.narrow th { padding-inline: 0; text-align: center; }
        &.narrow th .reversi-swatch { margin: 0; }
        &.narrow small { display: none; }
        &.narrow .move {
            flex-direction: column;
            justify-content: center;
            gap: 0;
            height: auto;
            min-height: 1.625rem;
            padding: 0;
        }
        &.narrow b { margin: 0; }

        .variation div {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            margin: 0.15rem 0 0.15rem calc(0.5rem + var(--depth) * 0.75rem);
            padding-left: 0.15rem;
            border-left: 2px solid var(--outline);
        }
        && .variation .move { flex-direction: row; gap: 0.2rem; width: auto; padding: 0 0.3rem; }
        && .variation small { display: inline; width: auto; font-size: 0.6875rem; }
        .variation em { padding: 0 0.3rem; color: var(--accent); font-size: 0.75rem; font-style: normal; font-weight: 700; }

        @media (forced-colors: active) {
            .move[aria-current] { border: 2px solid Highlight; }
        }
        "#
    )
}
