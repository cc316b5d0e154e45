@_exported import Keywright
@_exported import KeywrightVectors
