#include "host/expressions/Expression.h"

namespace qd {
namespace {

constexpr int maxNesting = 32;

bool startsName(QChar character)
{
    return character.isLetter() || character == '_' || character == '@' || character == '$';
}

bool continuesName(QChar character)
{
    return startsName(character) || character.isDigit() || character == '.';
}

/// Names may have dashes, so `obs.input.mic-aux.volume` alone is one name and no subtraction.
bool isDashedName(QStringView source)
{
    return source.contains('-') && startsName(source.front()) && std::ranges::all_of(source, [](QChar each) {
               return continuesName(each) || each == '-' || each == '/';
           });
}

template <typename... Operand>
Expression applying(std::string_view symbol, Operand... operands)
{
    Expression::Call call{&findOperator(symbol, sizeof...(operands)), {}};
    (call.operands.push_back(std::move(operands)), ...);
    return {std::move(call)};
}

/// Recursive descent, from the loosest binding to the tightest. A syntax error unwinds as a Text.
class Parser {
public:
    explicit Parser(QStringView source) : m_rest(source) {}

    Expression whole()
    {
        Expression expression = pipeline();
        if (!skipBlanks().isEmpty())
            expected(Text::tr("an operator or the end"));
        return expression;
    }

private:
    Expression pipeline()
    {
        Expression input = disjunction();
        while (take("|")) {
            const QString name = takeName();
            if (name.isEmpty())
                expected(Text::tr("the name of a function"));
            std::vector<Expression> operands;
            operands.push_back(std::move(input));
            input = call(name, std::move(operands));
        }
        return input;
    }

    Expression disjunction()
    {
        Expression left = conjunction();
        while (take("||") || takeWord(u"or"))
            left = applying("||", std::move(left), conjunction());
        return left;
    }

    Expression conjunction()
    {
        Expression left = comparison();
        while (take("&&") || takeWord(u"and"))
            left = applying("&&", std::move(left), comparison());
        return left;
    }

    Expression comparison()
    {
        Expression left = sum();
        const auto symbol = takeOneOf({"==", "!=", "<=", ">=", "<", ">"});
        return symbol ? applying(*symbol, std::move(left), sum()) : std::move(left);
    }

    Expression sum()
    {
        Expression left = product();
        while (const auto symbol = takeOneOf({"+", "-"}))
            left = applying(*symbol, std::move(left), product());
        return left;
    }

    Expression product()
    {
        Expression left = unary();
        while (const auto symbol = takeOneOf({"*", "/", "%"}))
            left = applying(*symbol, std::move(left), unary());
        return left;
    }

    Expression unary()
    {
        if (take("-"))
            return applying("-", nested(&Parser::unary));
        if (take("!") || takeWord(u"not"))
            return applying("!", nested(&Parser::unary));
        return atom();
    }

    Expression atom()
    {
        if (take("(")) {
            Expression inner = nested(&Parser::pipeline);
            expect(")");
            return inner;
        }
        if (const auto quote = takeOneOf({"\"", "'"}))
            return {Value(quotedUntil(QChar(quote->front())))};
        if (take("`"))
            return {Expression::Name{quotedUntil('`')}};
        if (const auto number = takeNumber())
            return {Value(*number)};
        const QString name = takeName();
        if (name.isEmpty())
            expected(Text::tr("a value"));
        if (name == "true" || name == "false")
            return {Value(name == "true")};
        return skipBlanks().startsWith('(') ? call(name, {}) : Expression{Expression::Name{name}};
    }

    Expression call(const QString& name, std::vector<Expression> operands)
    {
        const Function* function = findFunction(name);
        if (!function) {
            throw withNearest(Text::tr("There is no function %1.").arg(inQuotes(name)), name,
                              functionNames());
        }
        const std::size_t piped = operands.size();
        if (take("(") && !take(")")) {
            std::optional<Expression> fallback;
            do {
                if (name == "map" && !operands.empty()) {
                    mapEntry(operands, fallback);
                } else {
                    operands.push_back(nested(&Parser::pipeline));
                }
            } while (take(","));
            expect(")");
            if (fallback)
                operands.push_back(std::move(*fallback));
        }
        checkCount(*function, operands.size(), piped);
        return {Expression::Call{function, std::move(operands)}};
    }

    void mapEntry(std::vector<Expression>& operands, std::optional<Expression>& fallback)
    {
        const bool isFallback = !fallback && takeWord(u"_");
        if (!isFallback)
            operands.push_back(nested(&Parser::pipeline));
        expect(":");
        (isFallback ? fallback.emplace() : operands.emplace_back()) = nested(&Parser::pipeline);
    }

    static void checkCount(const Function& function, std::size_t count, std::size_t piped)
    {
        if (count >= function.fewestOperands && count <= function.mostOperands)
            return;
        const bool isTooFew = count < function.fewestOperands;
        const auto bound =
            static_cast<qint64>((isTooFew ? function.fewestOperands : function.mostOperands) - piped);
        const Text problem = isTooFew ? Text::tr("Too few arguments: %1 needs %2 here.")
                                      : Text::tr("Too many arguments: %1 takes at most %2 here.");
        throw problem.arg(inQuotes(QString::fromUtf8(function.name)), bound);
    }

    Expression nested(Expression (Parser::*rule)())
    {
        if (++m_nesting > maxNesting)
            throw Text::tr("An expression may be nested %1 deep.").arg(maxNesting);
        Expression expression = (this->*rule)();
        --m_nesting;
        return expression;
    }

    QStringView skipBlanks()
    {
        while (!m_rest.isEmpty() && m_rest.front().isSpace())
            m_rest = m_rest.sliced(1);
        return m_rest;
    }

    QStringView consume(qsizetype length)
    {
        return std::exchange(m_rest, m_rest.sliced(length)).first(length);
    }

    template <typename Predicate>
    qsizetype lengthWhile(const Predicate& matches)
    {
        skipBlanks();
        return std::ranges::find_if_not(m_rest, matches) - m_rest.begin();
    }

    bool take(std::string_view symbol)
    {
        const QLatin1String wanted(symbol.data(), std::ssize(symbol));
        return skipBlanks().startsWith(wanted) && !consume(wanted.size()).isEmpty();
    }

    std::optional<std::string_view> takeOneOf(std::initializer_list<std::string_view> symbols)
    {
        const auto* taken = std::ranges::find_if(symbols, [this](auto symbol) { return take(symbol); });
        return taken == symbols.end() ? std::nullopt : std::optional(*taken);
    }

    bool takeWord(QStringView word)
    {
        const qsizetype length = lengthWhile(continuesName);
        return m_rest.first(length) == word && !consume(length).isEmpty();
    }

    QString takeName()
    {
        const qsizetype length = lengthWhile(continuesName);
        return length > 0 && startsName(m_rest.front()) ? consume(length).toString() : QString();
    }

    std::optional<double> takeNumber()
    {
        const qsizetype length = lengthWhile([](QChar each) { return each.isDigit() || each == '.'; });
        const auto number = numberIn(m_rest.first(length).toString());
        if (number)
            consume(length);
        return number;
    }

    QString quotedUntil(QChar quote)
    {
        QString text;
        while (!m_rest.isEmpty()) {
            const QChar next = consume(1).front();
            if (next == quote)
                return text;
            text += next == '\\' && quote != '`' && !m_rest.isEmpty() ? consume(1).front() : next;
        }
        throw Text::tr("A quote is not closed.");
    }

    void expect(std::string_view symbol)
    {
        if (!take(symbol))
            expected(Text(inQuotes(QString::fromUtf8(symbol))));
    }

    [[noreturn]] void expected(const Text& what)
    {
        if (skipBlanks().isEmpty())
            throw Text::tr("Expected %1, but the expression ends.").arg(what);
        throw Text::tr("Expected %1 at %2.").arg(what, inQuotes(m_rest.toString()));
    }

    QStringView m_rest;
    int m_nesting = 0;
};

} // namespace

Result<Expression> Expression::parse(const QString& source)
{
    if (const Result<> fits = checkExpressionLength(source); !fits)
        return fail(fits.error());
    const QStringView trimmed = QStringView(source).trimmed();
    if (isDashedName(trimmed))
        return Expression{Name{trimmed.toString()}};
    try {
        return Parser(trimmed).whole();
    } catch (const Text& problem) {
        return fail(Fault::Invalid, problem);
    }
}

} // namespace qd
