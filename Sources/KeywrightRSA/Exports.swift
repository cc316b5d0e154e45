@_exported import KeywrightSymmetric
