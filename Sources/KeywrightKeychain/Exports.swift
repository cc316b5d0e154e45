@_exported import KeywrightX509
