//! What the property tests share.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// The same cases on every run, so that a failure repeats without a file to record it.
pub(crate) fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// One of the samples with a few stretches overwritten, cut out or added, and perhaps cut short.
/// It gets much further into a reader than random bytes do.
pub(crate) fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let bytes = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..3),
        "[ -~\n\t]{0,3}|[0-9]{1,12}|\\PC".prop_map(String::into_bytes),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..4usize, bytes), 1..5);
    (prop::sample::select(samples), edits, prop::option::weighted(0.25, any::<Index>())).prop_map(
        |(mut file, edits, end)| {
            for (place, length, bytes) in edits {
                let start = place.index(file.len() + 1);
                file.splice(start..file.len().min(start + length), bytes);
            }
            file.truncate(end.map_or(usize::MAX, |end| end.index(file.len() + 1)));
            file
        },
    )
}
