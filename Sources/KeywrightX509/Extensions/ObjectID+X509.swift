extension ObjectID {
  // Certificate extensions: RFC 5280, section 4.2.

  /// The subjectDirectoryAttributes extension.
  package static let subjectDirectoryAttributes: ObjectID = "2.5.29.9"
  /// The subjectKeyIdentifier extension.
  public static let subjectKeyID: ObjectID = "2.5.29.14"
  /// The keyUsage extension.
  public static let keyUsage: ObjectID = "2.5.29.15"
  /// The subjectAltName extension.
  public static let subjectAlternativeNames: ObjectID = "2.5.29.17"
  /// The issuerAltName extension.
  public static let issuerAlternativeNames: ObjectID = "2.5.29.18"
  /// The basicConstraints extension.
  public static let basicConstraints: ObjectID = "2.5.29.19"
  /// The nameConstraints extension.
  public static let nameConstraints: ObjectID = "2.5.29.30"
  /// The cRLDistributionPoints extension.
  public static let crlDistributionPoints: ObjectID = "2.5.29.31"
  /// The certificatePolicies extension.
  public static let certificatePolicies: ObjectID = "2.5.29.32"
  /// The policyMappings extension.
  public static let policyMappings: ObjectID = "2.5.29.33"
  /// The authorityKeyIdentifier extension.
  public static let authorityKeyID: ObjectID = "2.5.29.35"
  /// The policyConstraints extension.
  public static let policyConstraints: ObjectID = "2.5.29.36"
  /// The extKeyUsage extension.
  public static let extendedKeyUsage: ObjectID = "2.5.29.37"
  /// The freshestCRL extension.
  package static let freshestCRL: ObjectID = "2.5.29.46"
  /// The inhibitAnyPolicy extension.
  public static let inhibitAnyPolicy: ObjectID = "2.5.29.54"
  /// The authorityInfoAccess extension.
  public static let authorityInformationAccess: ObjectID = "1.3.6.1.5.5.7.1.1"
  /// The subjectInfoAccess extension.
  package static let subjectInformationAccess: ObjectID = "1.3.6.1.5.5.7.1.11"

  // CRL and CRL entry extensions: RFC 5280, sections 5.2 and 5.3.

  /// The cRLNumber extension.
  package static let crlNumber: ObjectID = "2.5.29.20"
  /// The reasonCode extension.
  package static let reasonCode: ObjectID = "2.5.29.21"
  /// The invalidityDate extension.
  package static let invalidityDate: ObjectID = "2.5.29.24"
  /// The deltaCRLIndicator extension.
  package static let deltaCRLIndicator: ObjectID = "2.5.29.27"
  /// The issuingDistributionPoint extension.
  package static let issuingDistributionPoint: ObjectID = "2.5.29.28"
  /// The certificateIssuer extension.
  package static let certificateIssuer: ObjectID = "2.5.29.29"

  // RFC 6960, sections 4.4.1 and 4.2.2.2.1.

  /// The ocspNonce extension.
  package static let ocspNonce: ObjectID = "1.3.6.1.5.5.7.48.1.2"
  /// The ocspNoCheck extension.
  package static let ocspNoCheck: ObjectID = "1.3.6.1.5.5.7.48.1.5"

  // Extended key usages: RFC 5280, section 4.2.1.12.

  /// The anyExtendedKeyUsage key purpose.
  public static let anyExtendedKeyUsage: ObjectID = "2.5.29.37.0"
  /// The serverAuth key purpose.
  public static let serverAuth: ObjectID = "1.3.6.1.5.5.7.3.1"
  /// The clientAuth key purpose.
  public static let clientAuth: ObjectID = "1.3.6.1.5.5.7.3.2"
  /// The codeSigning key purpose.
  public static let codeSigning: ObjectID = "1.3.6.1.5.5.7.3.3"
  /// The emailProtection key purpose.
  public static let emailProtection: ObjectID = "1.3.6.1.5.5.7.3.4"
  /// The timeStamping key purpose.
  public static let timeStamping: ObjectID = "1.3.6.1.5.5.7.3.8"
  /// The OCSPSigning key purpose.
  public static let ocspSigning: ObjectID = "1.3.6.1.5.5.7.3.9"

  // RFC 5280, section 4.2.1.4.

  /// The policy that stands for every policy.
  public static let anyPolicy: ObjectID = "2.5.29.32.0"

  // Access methods: RFC 5280, section 4.2.2.1.

  /// The ocsp access method.
  public static let ocspAccess: ObjectID = "1.3.6.1.5.5.7.48.1"
  /// The caIssuers access method.
  public static let caIssuersAccess: ObjectID = "1.3.6.1.5.5.7.48.2"

  /// The name that the standard gives to one of the identifiers above, or else the dotted form.
  package var x509Name: String {
    switch self {
    case .subjectDirectoryAttributes: "subjectDirectoryAttributes"
    case .subjectKeyID: "subjectKeyIdentifier"
    case .keyUsage: "keyUsage"
    case .subjectAlternativeNames: "subjectAltName"
    case .issuerAlternativeNames: "issuerAltName"
    case .basicConstraints: "basicConstraints"
    case .nameConstraints: "nameConstraints"
    case .crlDistributionPoints: "cRLDistributionPoints"
    case .certificatePolicies: "certificatePolicies"
    case .policyMappings: "policyMappings"
    case .authorityKeyID: "authorityKeyIdentifier"
    case .policyConstraints: "policyConstraints"
    case .extendedKeyUsage: "extKeyUsage"
    case .freshestCRL: "freshestCRL"
    case .inhibitAnyPolicy: "inhibitAnyPolicy"
    case .authorityInformationAccess: "authorityInfoAccess"
    case .subjectInformationAccess: "subjectInfoAccess"
    case .crlNumber: "cRLNumber"
    case .reasonCode: "reasonCode"
    case .invalidityDate: "invalidityDate"
    case .deltaCRLIndicator: "deltaCRLIndicator"
    case .issuingDistributionPoint: "issuingDistributionPoint"
    case .certificateIssuer: "certificateIssuer"
    case .ocspNonce: "ocspNonce"
    case .ocspNoCheck: "ocspNoCheck"
    case .anyExtendedKeyUsage: "anyExtendedKeyUsage"
    case .serverAuth: "serverAuth"
    case .clientAuth: "clientAuth"
    case .codeSigning: "codeSigning"
    case .emailProtection: "emailProtection"
    case .timeStamping: "timeStamping"
    case .ocspSigning: "OCSPSigning"
    case .anyPolicy: "anyPolicy"
    case .ocspAccess: "ocsp"
    case .caIssuersAccess: "caIssuers"
    default: description
    }
  }
}
