#include "host/base/Unicode.h"

#include <QStringDecoder>

namespace qd {

Result<QByteArray> toPlainUtf8(const QByteArray& bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    // Decoding and encoding would take five times its size.
    if (marked.value_or(QStringConverter::Utf8) == QStringConverter::Utf8 && bytes.isValidUtf8())
        return marked ? bytes.mid(3) : bytes;
    // With a state, it would wait in silence for the rest of a last character that is cut short.
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        return fail(
            Fault::Invalid,
            Text::tr("Line %1 is not UTF-8. The file must be JSON, saved as UTF-8.")
                .arg(QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1));
    }
    return text.toUtf8();
}

} // namespace qd
