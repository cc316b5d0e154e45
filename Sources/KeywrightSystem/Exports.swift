#if !hasFeature(Embedded)
  @_exported import KeywrightCore
  @_exported import KeywrightKeychain
  @_exported import KeywrightKeys
  @_exported import KeywrightTrust
#endif
