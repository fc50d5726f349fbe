#pragma once

#include <QByteArrayList>
#include <QCoreApplication>
#include <QDateTime>

#include <expected>

namespace groupscope {
/// What a key or trust store holds, as DER.
struct KeyStore
{
    Q_DECLARE_TR_FUNCTIONS(KeyStore)

public:
    enum Problem : quint8 {
        NotAStore,
        Damaged,
        NeedsPassword,
        WrongPassword,
        NeedsKeyPassword,
        WrongKeyPassword,
        SealedKey
    };
    struct Passwords
    {
        QString store = {};
        QString key = {}; ///< The store's, if empty.
        bool wantsKey = false;
    };
    using Result = std::expected<KeyStore, Problem>;

    /// PEM, DER, PKCS#12 or JKS, told apart by content.
    static Result parse(const QByteArray& bytes, const Passwords& passwords);
    /// A sentence about the store called `name`.
    static QString explain(Problem problem, const QString& name);

    QByteArray certificatesAsPem() const;
    QByteArray keyAsPem() const;
    /// Puts the key's own certificate first. False if there is none.
    bool leadWithOwnCertificate();

    QByteArrayList certificates;
    QByteArray key; ///< PKCS#8, not encrypted.
};

/// What people need to know of a certificate.
struct CertificateFacts
{
    static CertificateFacts of(const QByteArray& der);

    QString subject;
    QString issuer;
    QStringList hostNames;
    QDateTime validFrom;
    QDateTime validUntil;
};
}
