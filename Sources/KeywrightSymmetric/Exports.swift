@_exported import KeywrightCore
