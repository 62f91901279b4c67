#include "ui/prompts/Wording.h"

namespace qd {
namespace {

QList<Fact> claimsOf(const PairingQuestion& question)
{
    QList<Fact> claims{
        {Text::tr("Name"), question.displayName},
        {Text::tr("Plugin id"), question.pluginId},
        {Text::tr("Program"), question.executablePath},
        {Text::tr("Process"), question.processId ? QString::number(*question.processId) : QString()},
        {Text::tr("SDK version"), question.sdkVersion}};
    claims.removeIf([](const Fact& claim) { return claim.value.isEmpty(); });
    return claims;
}

QList<Fact> findingsOf(const PairingQuestion& question)
{
    QList<Fact> findings{
        {Text::tr("Came in on"), question.cameOnPublicListener
                                     ? Prompt::tr("the public listener, from this computer")
                                     : Prompt::tr("the private listener, from this computer")}};
    if (!question.owner)
        return findings;
    if (question.owner->processId != 0) {
        findings.append({Text::tr("Program"), question.owner->executable});
        findings.append({Text::tr("Process"), QString::number(question.owner->processId)});
    }
    findings.append({Text::tr("User"), question.owner->user});
    return findings;
}

QList<Fact> claimsOf(const InstallQuestion& question)
{
    QList<Fact> claims{{Text::tr("Name"), question.name},
                       {Text::tr("Plugin id"), question.pluginId},
                       {Text::tr("Version"), question.version},
                       {Text::tr("Replaces"), question.replacedVersion},
                       {Text::tr("File"), question.path}};
    claims.removeIf([](const Fact& claim) { return claim.value.isEmpty(); });
    if (!question.signer.isEmpty()) {
        claims.append({Text::tr("Signed by"), question.signer});
    } else {
        claims.append({Text::tr("Publisher, unverified"),
                       question.publisher.isEmpty() ? Prompt::tr("not given") : question.publisher});
    }
    return claims;
}

QList<Fact> permissionsOf(const InstallQuestion& question)
{
    QList<Fact> permissions;
    for (const Text& permission : question.permissions) {
        permissions.append(
            {permissions.isEmpty() ? Text::tr("It asks to") : Text(), permission.translated()});
    }
    if (permissions.isEmpty())
        permissions.append({Text::tr("It asks for"), Prompt::tr("none")});
    return permissions;
}

struct Stakes {
    const char* icon;
    QString headline;
    QString risk;
};

Stakes stakesOf(const Grant& grant)
{
    switch (grant.power) {
    case Power::Launch:
        return {"console",
                grant.isUnattended ? Prompt::tr("Let this run a program with nobody at the keyboard?")
                                   : Prompt::tr("Let a key run this?"),
                Prompt::tr("A program runs as you, with access to all your files.")};
    case Power::Request:
        return {
            "webhook",
            grant.isUnattended ? Prompt::tr("Let this send a request with nobody at the keyboard?")
                               : Prompt::tr("Let a key send this request?"),
            Prompt::tr("A request can take data out, and can control devices and programs on your network.")};
    case Power::Keystrokes:
        return {"keyboard", Prompt::tr("Let this type with nobody at the keyboard?"),
                Prompt::tr("Keystrokes go to whichever window is in front, and can run commands there.")};
    case Power::PluginAction:
        return {"puzzle", Prompt::tr("Let this act with nobody at the keyboard?"),
                Prompt::tr("A plugin's action may do anything, and those for OBS and sound can go live or "
                           "open a microphone.")};
    case Power::Secret:
        return {"key", Prompt::tr("Let this use a secret that you entered earlier?"),
                Prompt::tr("Values that may have changed since then can decide where the secret goes.")};
    case Power::Influence:
        return {"link-variant", Prompt::tr("Let this steer something that you approved?"),
                Prompt::tr("It changes a value that decides when a program runs, what is typed, or what is "
                           "sent with a secret.")};
    }
    Q_UNREACHABLE();
}

} // namespace

PromptWording wordingOf(const PairingQuestion& question)
{
    PromptWording wording{
        .title = Prompt::tr("Pair plugin %1").arg(question.pluginId),
        .icon = "puzzle",
        .headline = Prompt::tr("A plugin asks to pair"),
        .explanation =
            Prompt::tr("Allow it only if you have just started it. It can then connect and offer actions "
                       "whenever Developer Mode is on."),
        .sections = {{Prompt::tr("Self-reported, unverified"), claimsOf(question)},
                     {Prompt::tr("Verified by Quarterdeck"), findingsOf(question)}},
    };
    for (const Text& warning : question.warnings)
        wording.warnings << warning.translated();
    if (question.replacesCredential) {
        wording.warnings << Prompt::tr(
            "This id is already registered. The plugin that holds it now will be cut off, "
            "and its keys will go to this one.");
        wording.confirmation = Prompt::tr("&Replace the existing development credential");
    }
    return wording;
}

PromptWording wordingOf(const ChangeQuestion& question)
{
    const QString agent = inQuotes(question.agentName);
    const Stakes stakes = stakesOf(question.grants.first());
    PromptWording wording{
        .title = Prompt::tr("Confirm change from %1").arg(revealHidden(question.agentName)),
        .icon = stakes.icon,
        .headline = question.grants.size() == 1
                        ? stakes.headline
                        : Prompt::tr("Let your deck do these %1 things?").arg(question.grants.size()),
        .explanation = Prompt::tr("The coding agent %1 wants this on your deck. %2").arg(agent, stakes.risk),
    };
    if (!question.importedFrom.isEmpty()) {
        wording.title = Prompt::tr("Confirm change from %1").arg(revealHidden(question.importedFrom));
        wording.explanation = Prompt::tr("Importing %1 puts this on your deck. %2")
                                  .arg(inQuotes(question.importedFrom), stakes.risk);
    } else if (question.agentName.isEmpty()) {
        wording.title = Prompt::tr("Confirm change");
        wording.headline = Prompt::tr("Bring this back?");
        wording.explanation = Prompt::tr(
            "It takes its values from variables, which an agent may have changed while it was gone.");
    } else if (question.followsWithdrawal) {
        wording.warnings << Prompt::tr(
            "The agent has just withdrawn another request. This is a new one: read it afresh.");
    }
    // Only an import can be this large, and laying all of it out would freeze the window.
    qsizetype roomLeft = 200'000;
    for (const Grant& grant : question.grants) {
        for (const Fact& fact : grant.facts)
            roomLeft -= fact.value.size() + 100;
        if (roomLeft >= 0)
            wording.sections.append({grant.when.translated(), grant.facts});
    }
    if (const qsizetype unlisted = question.grants.size() - wording.sections.size(); unlisted > 0) {
        wording.warnings << Prompt::tr("%1 of them are not listed, because there is too much to show. Allow "
                                       "it only if you trust all of it.")
                                .arg(unlisted);
    }
    return wording;
}

PromptWording wordingOf(const InstallQuestion& question)
{
    PromptWording wording{
        .title = Prompt::tr("Install plugin %1").arg(question.pluginId),
        .icon = "puzzle",
        .headline = question.replacedVersion.isEmpty() ? Prompt::tr("Install this plugin?")
                                                       : Prompt::tr("Update this plugin?"),
        .explanation = Prompt::tr("A plugin is a program that runs as you, with access to all your files, "
                                  "whenever Quarterdeck runs."),
        .sections = {{Prompt::tr("Package"), claimsOf(question)},
                     {Prompt::tr("Permissions, which are not enforced"), permissionsOf(question)}},
    };
    if (question.signer.isEmpty()) {
        wording.warnings << Prompt::tr("It is not signed, so nothing shows who made it. Allow it only if you "
                                       "trust where it came from.");
    }
    if (!question.portableProgram.isEmpty()) {
        wording.warnings << Prompt::tr("It has no program for this computer. Quarterdeck can run its %1 with "
                                       ".NET instead, which its publisher may not have tried.")
                                .arg(inQuotes(question.portableProgram));
    }
    for (const Text& warning : question.warnings)
        wording.warnings << warning.translated();
    return wording;
}

} // namespace qd
