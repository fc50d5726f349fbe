#pragma once

#include "keystore.h"

namespace groupscope {
/// Java's own formats: JKS, and JCEKS as far as it is the same.
bool isJavaKeyStore(const QByteArray& bytes);
/// As in Java, certificates can be read without the password, but not with a wrong one.
KeyStore::Result parseJavaKeyStore(const QByteArray& bytes, const KeyStore::Passwords& passwords);
}
