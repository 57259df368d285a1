//! Measures the cloth and the words, for [`crate::pairs::fit`].

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::measure::{SizeWatch, ruler};
use crate::common::Grid;
use crate::pairs::fit::{Lettering, Room};
use crate::pairs::view::artwork::{Artwork, Image, WEIGHT};

/// The size of an element, once it has been laid out.
#[hook]
pub(super) fn use_room(node: &NodeRef) -> Option<Room> {
    let room = use_state_eq(|| None);
    let setter = room.setter();
    use_effect_with(node.clone(), |node| {
        let report = move |width: f32, height: f32| {
            if width > 0.0 && height > 0.0 {
                // The browser's figures are rounded, perhaps upwards.
                setter.set(Some(Room { width: width - 1.0, height: height - 1.0 }));
            }
        };
        let watch = node.cast().and_then(|element| SizeWatch::new(element, report));
        move || drop(watch)
    });
    *room
}

/// The words on these cards, if they have any.
#[hook]
pub(in crate::pairs::view) fn use_lettering(artworks: &Grid<Artwork>) -> Rc<Option<Lettering>> {
    let written = artworks.values().iter().filter(|artwork| artwork.image == Image::None);
    use_memo(Vec::from_iter(written.map(|artwork| artwork.name.clone())), |texts| {
        let measure = || Lettering::measure(texts.iter().map(AttrValue::as_str), ruler(WEIGHT));
        (!texts.is_empty()).then(measure)
    })
}
