#include "naturalorder.h"

namespace groupscope {
bool naturalLess(QStringView a, QStringView b)
{
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    const auto number = [&](QStringView text, qsizetype& at) {
        while (at + 1 < text.size() && text[at] == u'0' && isDigit(text[at + 1]))
            ++at;
        const qsizetype first = at;
        while (at < text.size() && isDigit(text[at]))
            ++at;
        return text.sliced(first, at - first);
    };
    qsizetype i = 0;
    qsizetype j = 0;
    while (i < a.size() && j < b.size()) {
        if (isDigit(a[i]) && isDigit(b[j])) {
            const QStringView x = number(a, i);
            const QStringView y = number(b, j);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (a[i] == b[j] || a[i].toCaseFolded() == b[j].toCaseFolded()) {
            ++i;
            ++j;
        } else {
            return a[i].toCaseFolded() < b[j].toCaseFolded();
        }
    }
    return i == a.size() && j == b.size() ? a < b : i == a.size();
}
}
