@_exported import KeywrightASN1
@_exported import KeywrightKeys
