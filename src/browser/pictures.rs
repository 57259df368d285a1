//! Pictures from the device.
