<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>qd::ActionLibrary</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Search actions</source>
        <translation>Aktionen suchen</translation>
    </message>
    <message>
        <source>Kind of action</source>
        <translation>Art der Aktion</translation>
    </message>
    <message>
        <source>All actions</source>
        <translation>Alle Aktionen</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Keeps where you drag it in a variable.</source>
        <translation>Hält seine Stellung in einer Variablen fest.</translation>
    </message>
    <message>
        <source>Blank key</source>
        <translation>Leere Taste</translation>
    </message>
    <message>
        <source>Does nothing yet. It can also just show something.</source>
        <translation>Tut noch nichts. Sie kann auch nur etwas anzeigen.</translation>
    </message>
</context>
<context>
    <name>qd::AgentsPage</name>
    <message>
        <source>Name the token after its agent, such as Claude Code</source>
        <translation>Benenne das Token nach seinem Agent, z. B. Claude Code</translation>
    </message>
    <message>
        <source>Agent tokens</source>
        <translation>Agent-Tokens</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt benutzt</translation>
    </message>
    <message>
        <source>No agent has a token yet. Name one above.</source>
        <translation>Noch hat kein Agent ein Token. Gib oben einen Namen ein.</translation>
    </message>
    <message>
        <source>Recent edits</source>
        <translation>Letzte Änderungen</translation>
    </message>
    <message>
        <source>A token&apos;s recent edits appear here when you select it.</source>
        <translation>Wähle ein Token aus, um hier seine letzten Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Coding agents</source>
        <translation>Coding-Agents</translation>
    </message>
    <message>
        <source>An agent on this computer can read and edit your deck over MCP. You are asked before it adds a program launch, or anything that types by itself.</source>
        <translation>Ein Agent auf diesem Computer kann dein Deck über MCP lesen und bearbeiten. Du wirst gefragt, bevor er einen Programmstart hinzufügt oder etwas, das von selbst tippt.</translation>
    </message>
    <message>
        <source>Revoking a token cuts its agent off at once.</source>
        <translation>Widerrufst du ein Token, verliert sein Agent sofort den Zugriff.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Run this in a terminal.</source>
        <translation>Führe das in einem Terminal aus.</translation>
    </message>
    <message>
        <source>Add this to ~/.cursor/mcp.json.</source>
        <translation>Füge das in ~/.cursor/mcp.json ein.</translation>
    </message>
    <message>
        <source>Add this to your user mcp.json, and never commit it.</source>
        <translation>Füge das in deine persönliche mcp.json ein und committe es nie.</translation>
    </message>
    <message>
        <source>Add this to ~/.codex/config.toml.</source>
        <translation>Füge das in ~/.codex/config.toml ein.</translation>
    </message>
</context>
<context>
    <name>qd::AutomationInspector</name>
    <message>
        <source>Run now</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Shows what it would do now, without doing it.</source>
        <translation>Zeigt, was sie jetzt tun würde, ohne es zu tun.</translation>
    </message>
    <message>
        <source>Delete the automation</source>
        <translation>Automation löschen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Turned on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
</context>
<context>
    <name>qd::AutomationsPage</name>
    <message>
        <source>Automations</source>
        <translation>Automationen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>Nächster Lauf</translation>
    </message>
    <message>
        <source>An automation takes steps by itself: at 18:30, every hour, or when a timer runs out. Add one to begin.</source>
        <translation>Eine Automation führt Schritte von selbst aus: um 18:30, jede Stunde oder wenn ein Timer abläuft. Füge eine hinzu, um loszulegen.</translation>
    </message>
    <message>
        <source>Add an automation</source>
        <translation>Automation hinzufügen</translation>
    </message>
    <message>
        <source>New automation</source>
        <translation>Neue Automation</translation>
    </message>
    <message>
        <source>Turned off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>qd::ColourPicker</name>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
</context>
<context>
    <name>qd::Commands</name>
    <message>
        <source>Edit or use the deck</source>
        <translation>Deck bearbeiten oder benutzen</translation>
    </message>
    <message>
        <source>Show the floating deck</source>
        <translation>Schwebendes Deck anzeigen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation>Aktion suchen</translation>
    </message>
    <message>
        <source>Test the key</source>
        <translation>Taste testen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select all keys</source>
        <translation>Alle Tasten auswählen</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Seite hinzufügen</translation>
    </message>
    <message>
        <source>Rename or set up the page</source>
        <translation>Seite umbenennen oder einrichten</translation>
    </message>
    <message>
        <source>Duplicate the page</source>
        <translation>Seite duplizieren</translation>
    </message>
    <message>
        <source>Move the page up</source>
        <translation>Seite nach oben</translation>
    </message>
    <message>
        <source>Move the page down</source>
        <translation>Seite nach unten</translation>
    </message>
    <message>
        <source>Delete the page</source>
        <translation>Seite löschen</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Profil hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate the profile</source>
        <translation>Profil duplizieren</translation>
    </message>
    <message>
        <source>Delete the profile</source>
        <translation>Profil löschen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export the page…</source>
        <translation>Seite exportieren…</translation>
    </message>
    <message>
        <source>Export the profile…</source>
        <translation>Profil exportieren…</translation>
    </message>
    <message>
        <source>Export the whole deck…</source>
        <translation>Ganzes Deck exportieren…</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Reset the window&apos;s layout</source>
        <translation>Fensterlayout zurücksetzen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Add a page for streaming</source>
        <translation>Seite fürs Streaming hinzufügen</translation>
    </message>
    <message>
        <source>Add a page for meetings</source>
        <translation>Seite für Besprechungen hinzufügen</translation>
    </message>
    <message>
        <source>Add a page for music</source>
        <translation>Seite für Musik hinzufügen</translation>
    </message>
    <message>
        <source>Add a system monitor</source>
        <translation>Systemmonitor hinzufügen</translation>
    </message>
</context>
<context>
    <name>qd::ConditionForm</name>
    <message>
        <source>Change the condition</source>
        <translation>Bedingung ändern</translation>
    </message>
    <message>
        <source>Value to check</source>
        <translation>Zu prüfender Wert</translation>
    </message>
    <message>
        <source>A variable</source>
        <translation>Eine Variable</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>ist unter</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>ist über</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>This is not so:</source>
        <translation>Das trifft nicht zu:</translation>
    </message>
    <message>
        <source>How they combine</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>All of these</source>
        <translation>Alle davon</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>Mindestens eine</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>And also…</source>
        <translation>Und außerdem…</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>Oder…</translation>
    </message>
    <message>
        <source>Turn it around</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>qd::ConnectionsPage</name>
    <message>
        <source>Kinds of connection</source>
        <translation>Arten von Verbindungen</translation>
    </message>
    <message>
        <source>Data sources</source>
        <translation>Datenquellen</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
</context>
<context>
    <name>qd::CredentialsTab</name>
    <message>
        <source>Developer tokens</source>
        <translation>Entwickler-Tokens</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt benutzt</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A Developer token lets a plugin enrol with nobody there to approve it, as in CI.</source>
        <translation>Mit einem Entwickler-Token kann sich ein Plugin registrieren, ohne dass jemand zustimmen muss, etwa in der CI.</translation>
    </message>
    <message>
        <source>Registered plugins</source>
        <translation>Registrierte Plugins</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Registered by</source>
        <translation>Registriert per</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>Turn on Developer Mode and start your plugin. It will ask to pair.</source>
        <translation>Schalte den Entwicklermodus ein und starte dein Plugin. Es bittet dann um Kopplung.</translation>
    </message>
    <message>
        <source>Revoke token</source>
        <translation>Token widerrufen</translation>
    </message>
    <message>
        <source>Delete token</source>
        <translation>Token löschen</translation>
    </message>
    <message>
        <source>Revoke registration</source>
        <translation>Registrierung widerrufen</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Gültigkeit</translation>
    </message>
    <message>
        <source>Never expires</source>
        <translation>Läuft nie ab</translation>
    </message>
    <message>
        <source>Expires in a day</source>
        <translation>Läuft in einem Tag ab</translation>
    </message>
    <message>
        <source>Expires in %1 days</source>
        <translation>Läuft in %1 Tagen ab</translation>
    </message>
    <message>
        <source>Name a new Developer token</source>
        <translation>Name für ein neues Entwickler-Token</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Token %1</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Put this line in the plugin&apos;s environment.</source>
        <translation>Trage diese Zeile in die Umgebung des Plugins ein.</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>This cuts off every plugin that enrolled with the token (%1), and cannot be undone.</source>
        <translation>Das sperrt jedes Plugin aus, das sich mit dem Token registriert hat (%1), und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
</context>
<context>
    <name>qd::DeckPage</name>
    <message>
        <source>Changed by %1</source>
        <translation>Geändert von %1</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>Keep the deck in a small window. It leaves the keyboard with the program that you are using.</source>
        <translation>Zeigt das Deck in einem kleinen Fenster. Die Tastatur bleibt bei dem Programm, das du gerade benutzt.</translation>
    </message>
    <message>
        <source>Connect an agent</source>
        <translation>Agent verbinden</translation>
    </message>
    <message>
        <source>Add keys</source>
        <translation>Tasten hinzufügen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>This page is empty. Add keys yourself, or have a coding agent do it.</source>
        <translation>Diese Seite ist leer. Füge selbst Tasten hinzu oder überlass das einem Coding-Agent.</translation>
    </message>
    <message>
        <source>Try the keys. Then add your own, or have a coding agent do it.</source>
        <translation>Probiere die Tasten aus. Füge dann eigene hinzu oder überlass das einem Coding-Agent.</translation>
    </message>
    <message>
        <source>A plugin decides these keys</source>
        <translation>Ein Plugin bestimmt diese Tasten</translation>
    </message>
    <message>
        <source>Ready-made pages</source>
        <translation>Fertige Seiten</translation>
    </message>
</context>
<context>
    <name>qd::DeckView</name>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
</context>
<context>
    <name>qd::DeveloperPage</name>
    <message>
        <source>Developer &amp;Mode</source>
        <translation>Entwickler&amp;modus</translation>
    </message>
    <message>
        <source>Lets plugins that you start yourself pair, enrol and connect.</source>
        <translation>Plugins, die du selbst startest, dürfen sich koppeln, registrieren und verbinden.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Why was it refused?</source>
        <translation>Warum abgelehnt?</translation>
    </message>
    <message>
        <source>Message inspector</source>
        <translation>Nachrichteninspektor</translation>
    </message>
    <message>
        <source>Plugin development</source>
        <translation>Plugin-Entwicklung</translation>
    </message>
</context>
<context>
    <name>qd::DevicesPage</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>No device is paired yet. Plugins&apos; devices appear here by themselves.</source>
        <translation>Noch ist kein Gerät gekoppelt. Geräte von Plugins erscheinen hier von selbst.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Let paired phones and tablets in from the network</source>
        <translation>Gekoppelte Telefone und Tablets aus dem Netzwerk einlassen</translation>
    </message>
    <message>
        <source>Let devices press keys while this computer is locked</source>
        <translation>Geräte dürfen Tasten drücken, während dieser Computer gesperrt ist</translation>
    </message>
    <message>
        <source>Pair a device</source>
        <translation>Gerät koppeln</translation>
    </message>
    <message>
        <source>Any phone or tablet with a browser can be your deck. It can see and press your keys, and nothing else.</source>
        <translation>Jedes Telefon oder Tablet mit Browser kann dein Deck sein. Es kann deine Tasten sehen und drücken, sonst nichts.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Nothing can connect from the network just now.</source>
        <translation>Aus dem Netzwerk kann sich gerade nichts verbinden.</translation>
    </message>
    <message>
        <source>Devices connect to port %1, over TLS. The certificate&apos;s SHA-256 fingerprint:</source>
        <translation>Geräte verbinden sich per TLS mit Port %1. Der SHA-256-Fingerabdruck des Zertifikats:</translation>
    </message>
    <message>
        <source>Phone or tablet</source>
        <translation>Telefon oder Tablet</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Last seen %1</source>
        <translation>Zuletzt gesehen: %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
</context>
<context>
    <name>qd::Draft</name>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Andere übernehmen</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>qd::FactSheet</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>qd::FloatingDeck</name>
    <message>
        <source>Floating deck</source>
        <translation>Schwebendes Deck</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Always on top</source>
        <translation>Immer im Vordergrund</translation>
    </message>
</context>
<context>
    <name>qd::GridEditor</name>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Add a blank key</source>
        <translation>Leere Taste hinzufügen</translation>
    </message>
    <message>
        <source>Add a slider</source>
        <translation>Regler hinzufügen</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <translation>%1, ausgewählt</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Spalte %1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>qd::HistoryPage</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>By undoing: %1</source>
        <translation>Durch Rückgängigmachen: %1</translation>
    </message>
    <message>
        <source>By redoing: %1</source>
        <translation>Durch Wiederholen: %1</translation>
    </message>
    <message>
        <source>Import of %1</source>
        <translation>Import von %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Nothing has been changed yet. Edit the deck, and each change appears here.</source>
        <translation>Bisher wurde nichts geändert. Bearbeite das Deck, dann erscheint hier jede Änderung.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Choose a change to see it. Restoring is a change too, so it loses nothing.</source>
        <translation>Wähle eine Änderung, um sie zu sehen. Auch das Wiederherstellen ist eine Änderung, es geht also nichts verloren.</translation>
    </message>
    <message>
        <source>Renaming in OBS</source>
        <translation>Umbenennung in OBS</translation>
    </message>
</context>
<context>
    <name>qd::HotkeyRecorder</name>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Press the keys…</source>
        <translation>Tasten drücken…</translation>
    </message>
</context>
<context>
    <name>qd::IconButton</name>
    <message>
        <source>Your picture</source>
        <translation>Dein Bild</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Choose an icon or a picture</source>
        <translation>Symbol oder Bild wählen</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Search icons</source>
        <translation>Symbole suchen</translation>
    </message>
    <message>
        <source>Use your own picture…</source>
        <translation>Eigenes Bild…</translation>
    </message>
    <message>
        <source>No icon</source>
        <translation>Kein Symbol</translation>
    </message>
    <message>
        <source>Choose an icon</source>
        <translation>Symbol wählen</translation>
    </message>
    <message>
        <source>Use your own picture</source>
        <translation>Eigenes Bild verwenden</translation>
    </message>
</context>
<context>
    <name>qd::InspectorPanel</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation>%1 Tasten</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
</context>
<context>
    <name>qd::InspectorTab</name>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Answered in</source>
        <translation>Antwortzeit</translation>
    </message>
    <message>
        <source>The chosen plugin&apos;s messages appear here for as long as this tab is open.</source>
        <translation>Die Nachrichten des gewählten Plugins erscheinen hier, solange dieser Tab geöffnet ist.</translation>
    </message>
    <message>
        <source>Plugin to inspect</source>
        <translation>Zu untersuchendes Plugin</translation>
    </message>
    <message>
        <source>Plugin id</source>
        <translation>Plugin-ID</translation>
    </message>
    <message>
        <source>Selected message</source>
        <translation>Ausgewählte Nachricht</translation>
    </message>
    <message>
        <source>Select a message to read it. Secrets are masked.</source>
        <translation>Wähle eine Nachricht aus, um sie zu lesen. Geheimnisse sind verdeckt.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
</context>
<context>
    <name>qd::KeyButton</name>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Slider at %1</source>
        <translation>Regler auf %1</translation>
    </message>
</context>
<context>
    <name>qd::KeyInspector</name>
    <message>
        <source>The key shows its live label instead. That is under Look.</source>
        <translation>Die Taste zeigt stattdessen ihre Live-Beschriftung. Die findest du unter „Aussehen“.</translation>
    </message>
    <message>
        <source>Parts of the key</source>
        <translation>Bereiche der Taste</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
</context>
<context>
    <name>qd::LogView</name>
    <message>
        <source>Show details</source>
        <translation>Details anzeigen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The plugin has said nothing since Quarterdeck started.</source>
        <translation>Das Plugin hat seit dem Start von Quarterdeck nichts gemeldet.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Warning: </source>
        <translation>Warnung: </translation>
    </message>
    <message>
        <source>Error: </source>
        <translation>Fehler: </translation>
    </message>
</context>
<context>
    <name>qd::LookTab</name>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Live label</source>
        <translation>Live-Beschriftung</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Live icon</source>
        <translation>Live-Symbol</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>No dot while it is lit</source>
        <translation>Kein Punkt, wenn sie leuchtet</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>It follows the variable</source>
        <translation>Folgt der Variablen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>By its shape</source>
        <translation>Je nach Form</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Acts every (ms)</source>
        <translation>Wirkt alle (ms)</translation>
    </message>
    <message>
        <source>A template for the icon&apos;s name</source>
        <translation>Eine Vorlage für den Symbolnamen</translation>
    </message>
</context>
<context>
    <name>qd::MainWindow</name>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Deck</translation>
    </message>
    <message>
        <source>Aut&amp;omations</source>
        <translation>Aut&amp;omationen</translation>
    </message>
    <message>
        <source>&amp;Variables</source>
        <translation>&amp;Variablen</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>Pro&amp;bleme</translation>
    </message>
    <message>
        <source>Run &amp;log</source>
        <translation>Protoko&amp;ll</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Verlau&amp;f</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>&amp;Coding agents</source>
        <translation>&amp;Coding-Agents</translation>
    </message>
    <message>
        <source>&amp;Secrets</source>
        <translation>&amp;Geheimnisse</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>Eins&amp;tellungen</translation>
    </message>
    <message>
        <source>Developer Tools</source>
        <translation>Entwicklertools</translation>
    </message>
    <message>
        <source>&amp;Plugin development</source>
        <translation>&amp;Plugin-Entwicklung</translation>
    </message>
    <message>
        <source>Quarterdeck is still running</source>
        <translation>Quarterdeck läuft noch</translation>
    </message>
    <message>
        <source>Its keys and automations go on working. Quit it from this icon.</source>
        <translation>Tasten und Automationen funktionieren weiter. Beenden kannst du es über dieses Symbol.</translation>
    </message>
    <message>
        <source>Plu&amp;gins</source>
        <translation>Plu&amp;gins</translation>
    </message>
    <message>
        <source>Show the plugin</source>
        <translation>Plugin anzeigen</translation>
    </message>
    <message>
        <source>Dev&amp;ices</source>
        <translation>Ge&amp;räte</translation>
    </message>
    <message>
        <source>Co&amp;nnections</source>
        <translation>Verb&amp;indungen</translation>
    </message>
</context>
<context>
    <name>qd::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Dismiss all (%1)</source>
        <translation>Alle schließen (%1)</translation>
    </message>
    <message>
        <source>Your deck is saved as you go. Enter confirms what you type.</source>
        <translation>Dein Deck wird laufend gespeichert. Enter übernimmt, was du tippst.</translation>
    </message>
</context>
<context>
    <name>qd::ObsTab</name>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Disconnect and forget</source>
        <translation>Trennen und vergessen</translation>
    </message>
    <message>
        <source>In OBS 28 or later, open Tools &gt; WebSocket Server Settings and tick Enable WebSocket server. Show Connect Info there has the port and the password.</source>
        <translation>Öffne in OBS 28 oder neuer Werkzeuge &gt; WebSocket-Servereinstellungen und aktiviere den WebSocket-Server. Die Verbindungsinformationen dort nennen Port und Passwort.</translation>
    </message>
    <message>
        <source>The password is kept with your other secrets, for this host and port alone. Agents can neither see it nor change anything here.</source>
        <translation>Das Passwort liegt bei deinen anderen Geheimnissen und gilt nur für diesen Host und Port. Agenten können es weder sehen noch hier etwas ändern.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Set. Type to replace it</source>
        <translation>Gesetzt. Tippe, um es zu ersetzen</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>OBS is not set up, and nothing is contacted until it is.</source>
        <translation>OBS ist nicht eingerichtet; bis dahin wird nichts kontaktiert.</translation>
    </message>
    <message>
        <source>Connected to OBS at %1.</source>
        <translation>Mit OBS unter %1 verbunden.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbinde mit %1 …</translation>
    </message>
</context>
<context>
    <name>qd::PageCommands</name>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>Profil %1</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Quarterdeck file, with pictures and automations (*.quarterdeck)</source>
        <translation>Quarterdeck-Datei mit Bildern und Automationen (*.quarterdeck)</translation>
    </message>
    <message>
        <source>Plain JSON (*.json)</source>
        <translation>Reines JSON (*.json)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Decks, profiles and pages (*.quarterdeck *.json)</source>
        <translation>Decks, Profile und Seiten (*.quarterdeck *.json)</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Probleme anzeigen</translation>
    </message>
</context>
<context>
    <name>qd::PageInspector</name>
    <message>
        <source>This page</source>
        <translation>Diese Seite</translation>
    </message>
    <message>
        <source>Page name</source>
        <translation>Seitenname</translation>
    </message>
    <message>
        <source>Its profile</source>
        <translation>Ihr Profil</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>Profilname</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Drag an action onto an empty cell to make a key. Click a key to change it, drag it to move it, and drag its corner to resize it.</source>
        <translation>Ziehe eine Aktion auf ein leeres Feld, um eine Taste anzulegen. Klicke auf eine Taste, um sie zu ändern, ziehe sie, um sie zu verschieben, und ziehe an ihrer Ecke, um die Größe zu ändern.</translation>
    </message>
    <message>
        <source>Show it while one of these is in front</source>
        <translation>Zeigen, wenn eine davon im Vordergrund ist</translation>
    </message>
    <message>
        <source>No application</source>
        <translation>Keine Anwendung</translation>
    </message>
    <message>
        <source>Add an open application</source>
        <translation>Offene Anwendung hinzufügen</translation>
    </message>
    <message>
        <source>No other application is open</source>
        <translation>Keine andere Anwendung ist offen</translation>
    </message>
</context>
<context>
    <name>qd::PageList</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Pages and profiles</source>
        <translation>Seiten und Profile</translation>
    </message>
</context>
<context>
    <name>qd::PairingDialog</name>
    <message>
        <source>Pair a device</source>
        <translation>Gerät koppeln</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Scan this with your phone or tablet</source>
        <translation>Scanne das mit Telefon oder Tablet</translation>
    </message>
    <message>
        <source>It must be on the same network as this computer. There is nothing to install.</source>
        <translation>Es muss im selben Netzwerk sein wie dieser Computer. Zu installieren ist nichts.</translation>
    </message>
    <message>
        <source>Letting the network in…</source>
        <translation>Das Netzwerk wird eingelassen …</translation>
    </message>
    <message>
        <source>Only this computer can reach that address. Connect it to a network.</source>
        <translation>Diese Adresse erreicht nur dieser Computer. Verbinde ihn mit einem Netzwerk.</translation>
    </message>
    <message>
        <source>The code works once, within five minutes. If the page does not open, try another address, or let port %1 through this computer&apos;s firewall.</source>
        <translation>Der Code gilt einmal, fünf Minuten lang. Öffnet sich die Seite nicht, versuche eine andere Adresse oder gib Port %1 in der Firewall dieses Computers frei.</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>Der Code ist abgelaufen.</translation>
    </message>
    <message>
        <source>Make a new code</source>
        <translation>Neuen Code erzeugen</translation>
    </message>
    <message>
        <source>Its browser warns that the connection is not private, because the certificate is Quarterdeck&apos;s own. Choose Advanced or Show Details, and go on. The certificate&apos;s SHA-256 fingerprint must be:</source>
        <translation>Sein Browser warnt, die Verbindung sei nicht privat, weil das Zertifikat von Quarterdeck selbst stammt. Wähle „Erweitert“ oder „Details einblenden“ und fahre fort. Der SHA-256-Fingerabdruck des Zertifikats muss lauten:</translation>
    </message>
</context>
<context>
    <name>qd::PluginDetails</name>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Cannot start</source>
        <translation>Kann nicht starten</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet sich</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>Restarting</source>
        <translation>Startet neu</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Needs setting up</source>
        <translation>Einrichtung nötig</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Eingriff nötig</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>This is a development plugin, which you start yourself. It can connect while Developer Mode is on.</source>
        <translation>Das ist ein Plugin in Entwicklung, das du selbst startest. Es kann sich verbinden, solange der Entwicklermodus eingeschaltet ist.</translation>
    </message>
    <message>
        <source>It has not been set up yet.</source>
        <translation>Es ist noch nicht eingerichtet.</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Set up another…</source>
        <translation>Weitere einrichten…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the plugin %1?</source>
        <translation>Das Plugin %1 entfernen?</translation>
    </message>
    <message>
        <source>Its keys stay on your deck, and work again if it comes back.</source>
        <translation>Seine Tasten bleiben auf deinem Deck und funktionieren wieder, wenn es zurückkommt.</translation>
    </message>
    <message>
        <source>Also delete its data, set-up and passwords</source>
        <translation>Auch seine Daten, Einrichtung und Passwörter löschen</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove the set-up %1?</source>
        <translation>Die Einrichtung %1 entfernen?</translation>
    </message>
    <message>
        <source>Its values and passwords are deleted.</source>
        <translation>Ihre Werte und Passwörter werden gelöscht.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Bietet</translation>
    </message>
    <message>
        <source>Actions: %1. Variables: %2. Events: %3.</source>
        <translation>Aktionen: %1. Variablen: %2. Ereignisse: %3.</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>Signiert von</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemandem</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Herausgeber</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Asks to</source>
        <translation>Möchte</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>Nicht unterstützt</translation>
    </message>
</context>
<context>
    <name>qd::PluginsPage</name>
    <message>
        <source>Install a plugin…</source>
        <translation>Plugin installieren…</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Macro Deck 3 plugins add actions, variables and events to your deck.
Choose a .macroDeckPlugin file, or drop one here.</source>
        <translation>Plugins für Macro Deck 3 ergänzen dein Deck um Aktionen, Variablen und Ereignisse.
Wähle eine .macroDeckPlugin-Datei oder lege sie hier ab.</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Install a plugin</source>
        <translation>Plugin installieren</translation>
    </message>
    <message>
        <source>Macro Deck plugins (*.macroDeckPlugin *.macrodeckplugin)</source>
        <translation>Macro-Deck-Plugins (*.macroDeckPlugin *.macrodeckplugin)</translation>
    </message>
</context>
<context>
    <name>qd::ProblemsPage</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Key or automation</source>
        <translation>Taste oder Automation</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Nothing is wrong. Every key and automation is ready to run.</source>
        <translation>Alles in Ordnung. Alle Tasten und Automationen sind bereit.</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>What cannot run, what failed last time, and what looks like a slip.</source>
        <translation>Was nicht laufen kann, was zuletzt fehlschlug und was nach einem Versehen aussieht.</translation>
    </message>
    <message>
        <source>Automations</source>
        <translation>Automationen</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Nicht ausführbar</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
</context>
<context>
    <name>qd::Prompt</name>
    <message>
        <source>&amp;Allow</source>
        <translation>Erl&amp;auben</translation>
    </message>
    <message>
        <source>There is more than fits here. Scroll to read the rest.</source>
        <translation>Hier passt nicht alles hin. Scrolle, um den Rest zu lesen.</translation>
    </message>
    <message>
        <source>&amp;Deny</source>
        <translation>Ab&amp;lehnen</translation>
    </message>
    <message>
        <source>No answer within %1 s means no.</source>
        <translation>Keine Antwort innerhalb von %1 s heißt Nein.</translation>
    </message>
    <message>
        <source>the public listener, from this computer</source>
        <translation>den öffentlichen Port, von diesem Computer</translation>
    </message>
    <message>
        <source>the private listener, from this computer</source>
        <translation>den privaten Port, von diesem Computer</translation>
    </message>
    <message>
        <source>Let this run a program with nobody at the keyboard?</source>
        <translation>Darf das ein Programm starten, ohne dass jemand an der Tastatur sitzt?</translation>
    </message>
    <message>
        <source>Let a key run this?</source>
        <translation>Darf eine Taste das ausführen?</translation>
    </message>
    <message>
        <source>A program runs as you, with access to all your files.</source>
        <translation>Ein Programm läuft mit deinen Rechten und hat Zugriff auf alle deine Dateien.</translation>
    </message>
    <message>
        <source>Let this type with nobody at the keyboard?</source>
        <translation>Darf das tippen, ohne dass jemand an der Tastatur sitzt?</translation>
    </message>
    <message>
        <source>Keystrokes go to whichever window is in front, and can run commands there.</source>
        <translation>Tastenanschläge gehen an das Fenster, das gerade im Vordergrund ist, und können dort Befehle ausführen.</translation>
    </message>
    <message>
        <source>Let this use a secret that you entered earlier?</source>
        <translation>Darf das ein Geheimnis verwenden, das du früher eingegeben hast?</translation>
    </message>
    <message>
        <source>Values that may have changed since then can decide where the secret goes.</source>
        <translation>Werte, die sich seitdem geändert haben können, bestimmen womöglich, wohin das Geheimnis geht.</translation>
    </message>
    <message>
        <source>Let this steer something that you approved?</source>
        <translation>Darf das etwas steuern, das du erlaubt hast?</translation>
    </message>
    <message>
        <source>It changes a value that decides when a program runs, what is typed, or what is sent with a secret.</source>
        <translation>Es ändert einen Wert, der bestimmt, wann ein Programm läuft, was getippt oder was mit einem Geheimnis gesendet wird.</translation>
    </message>
    <message>
        <source>Pair plugin %1</source>
        <translation>Plugin %1 koppeln</translation>
    </message>
    <message>
        <source>A plugin asks to pair</source>
        <translation>Ein Plugin bittet um Kopplung</translation>
    </message>
    <message>
        <source>Allow it only if you have just started it. It can then connect and offer actions whenever Developer Mode is on.</source>
        <translation>Erlaube das nur, wenn du es gerade selbst gestartet hast. Es kann sich dann verbinden und Aktionen anbieten, wann immer der Entwicklermodus an ist.</translation>
    </message>
    <message>
        <source>Self-reported, unverified</source>
        <translation>Eigene Angaben, ungeprüft</translation>
    </message>
    <message>
        <source>Verified by Quarterdeck</source>
        <translation>Von Quarterdeck geprüft</translation>
    </message>
    <message>
        <source>This id is already registered. The plugin that holds it now will be cut off, and its keys will go to this one.</source>
        <translation>Diese ID ist schon registriert. Das Plugin, das sie jetzt hat, wird ausgesperrt, und seine Tasten gehen an dieses über.</translation>
    </message>
    <message>
        <source>&amp;Replace the existing development credential</source>
        <translation>Vorhandene Entwicklungszugangsdaten e&amp;rsetzen</translation>
    </message>
    <message>
        <source>Confirm change from %1</source>
        <translation>Änderung von %1 bestätigen</translation>
    </message>
    <message>
        <source>Let your deck do these %1 things?</source>
        <translation>Darf dein Deck diese %1 Dinge tun?</translation>
    </message>
    <message>
        <source>The coding agent %1 wants this on your deck. %2</source>
        <translation>Der Coding-Agent %1 möchte das auf dein Deck bringen. %2</translation>
    </message>
    <message>
        <source>Importing %1 puts this on your deck. %2</source>
        <translation>Der Import von %1 bringt das auf dein Deck. %2</translation>
    </message>
    <message>
        <source>Confirm change</source>
        <translation>Änderung bestätigen</translation>
    </message>
    <message>
        <source>Bring this back?</source>
        <translation>Das hier zurückholen?</translation>
    </message>
    <message>
        <source>It takes its values from variables, which an agent may have changed while it was gone.</source>
        <translation>Es bezieht seine Werte aus Variablen, die ein Agent inzwischen geändert haben kann.</translation>
    </message>
    <message>
        <source>The agent has just withdrawn another request. This is a new one: read it afresh.</source>
        <translation>Der Agent hat gerade eine andere Anfrage zurückgezogen. Diese ist neu: Lies sie von vorn.</translation>
    </message>
    <message>
        <source>%1 of them are not listed, because there is too much to show. Allow it only if you trust all of it.</source>
        <translation>Aus Platzgründen nicht aufgeführt: %1 davon. Erlaube das nur, wenn du allem vertraust.</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Install plugin %1</source>
        <translation>Plugin %1 installieren</translation>
    </message>
    <message>
        <source>Install this plugin?</source>
        <translation>Dieses Plugin installieren?</translation>
    </message>
    <message>
        <source>Update this plugin?</source>
        <translation>Dieses Plugin aktualisieren?</translation>
    </message>
    <message>
        <source>A plugin is a program that runs as you, with access to all your files, whenever Quarterdeck runs.</source>
        <translation>Ein Plugin ist ein Programm, das mit deinen Rechten und Zugriff auf alle deine Dateien läuft, solange Quarterdeck läuft.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Permissions, which are not enforced</source>
        <translation>Berechtigungen, die nicht erzwungen werden</translation>
    </message>
    <message>
        <source>It is not signed, so nothing shows who made it. Allow it only if you trust where it came from.</source>
        <translation>Es ist nicht signiert, also belegt nichts, von wem es stammt. Erlaube es nur, wenn du der Quelle vertraust.</translation>
    </message>
    <message>
        <source>It has no program for this computer. Quarterdeck can run its %1 with .NET instead, which its publisher may not have tried.</source>
        <translation>Es enthält kein Programm für diesen Computer. Quarterdeck kann stattdessen seine %1 mit .NET ausführen, was der Herausgeber vielleicht nie erprobt hat.</translation>
    </message>
    <message>
        <source>Let this send a request with nobody at the keyboard?</source>
        <translation>Darf das eine Anfrage senden, ohne dass jemand an der Tastatur sitzt?</translation>
    </message>
    <message>
        <source>Let a key send this request?</source>
        <translation>Darf eine Taste diese Anfrage senden?</translation>
    </message>
    <message>
        <source>A request can take data out, and can control devices and programs on your network.</source>
        <translation>Eine Anfrage kann Daten nach außen tragen und Geräte und Programme in deinem Netzwerk steuern.</translation>
    </message>
    <message>
        <source>Let this act with nobody at the keyboard?</source>
        <translation>Darf das handeln, wenn niemand an der Tastatur ist?</translation>
    </message>
    <message>
        <source>A plugin&apos;s action may do anything, and those for OBS and sound can go live or open a microphone.</source>
        <translation>Die Aktion eines Plugins kann alles tun, und die für OBS und Ton können live gehen oder ein Mikrofon öffnen.</translation>
    </message>
</context>
<context>
    <name>qd::RefusalsTab</name>
    <message>
        <source>Refusals</source>
        <translation>Ablehnungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Nothing has been refused.</source>
        <translation>Es wurde nichts abgelehnt.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>A plugin is told only that it was refused. The real reasons are here.</source>
        <translation>Ein Plugin erfährt nur, dass es abgelehnt wurde. Die wahren Gründe stehen hier.</translation>
    </message>
</context>
<context>
    <name>qd::RunsPage</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Key or automation</source>
        <translation>Taste oder Automation</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Nothing has run yet. Press a key, and its steps appear here.</source>
        <translation>Bisher ist nichts gelaufen. Drücke eine Taste, dann erscheinen hier ihre Schritte.</translation>
    </message>
    <message>
        <source>Only failures</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Alle stoppen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Run log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What keys and automations did since Quarterdeck started.</source>
        <translation>Was Tasten und Automationen seit dem Start von Quarterdeck getan haben.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>qd::SearchList</name>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation>Keine Treffer. Versuche ein anderes Wort.</translation>
    </message>
</context>
<context>
    <name>qd::SecretField</name>
    <message>
        <source>Set. Type to replace it</source>
        <translation>Gesetzt. Zum Ersetzen tippen</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>qd::SecretsPage</name>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Key or automation</source>
        <translation>Taste oder Automation</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>No key needs a password. One appears here when a key uses a connected plugin&apos;s action that takes one.</source>
        <translation>Keine Taste braucht ein Passwort. Hier erscheint eines, sobald eine Taste eine Aktion eines verbundenen Plugins nutzt, die eines verlangt.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Choose a line, and enter its secret</source>
        <translation>Wähle eine Zeile und gib ihr Geheimnis ein</translation>
    </message>
    <message>
        <source>Agents can neither set nor see these. Each belongs to one step: a copy of the key does not get it, and changing the step&apos;s arguments detaches it.</source>
        <translation>Agents können Geheimnisse weder setzen noch sehen. Jedes gehört zu einem Schritt: Eine Kopie der Taste erhält es nicht, und wenn sich die Argumente des Schritts ändern, wird es von ihm gelöst.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Gesetzt</translation>
    </message>
    <message>
        <source>No longer used</source>
        <translation>Nicht mehr benutzt</translation>
    </message>
    <message>
        <source>They will be encrypted under a key in your system&apos;s keychain, if it has one.</source>
        <translation>Sie werden mit einem Schlüssel im Schlüsselbund deines Systems verschlüsselt, sofern es einen hat.</translation>
    </message>
    <message>
        <source>They are encrypted under a key in your system&apos;s keychain.</source>
        <translation>Sie sind mit einem Schlüssel im Schlüsselbund deines Systems verschlüsselt.</translation>
    </message>
    <message>
        <source>This system has no keychain, so they are encrypted under a key in the data folder that only you can read.</source>
        <translation>Dieses System hat keinen Schlüsselbund. Sie sind daher mit einem Schlüssel im Datenordner verschlüsselt, den nur du lesen kannst.</translation>
    </message>
    <message>
        <source>It goes to %1</source>
        <translation>Es geht an %1</translation>
    </message>
</context>
<context>
    <name>qd::Selection</name>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
</context>
<context>
    <name>qd::SessionsTab</name>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Dropped, may resume</source>
        <translation>Getrennt, fortsetzbar</translation>
    </message>
    <message>
        <source>Not yet connected</source>
        <translation>Noch nicht verbunden</translation>
    </message>
    <message>
        <source>Live sessions</source>
        <translation>Aktive Sitzungen</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>SDK</source>
        <translation>SDK</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>No plugin has a session. If yours should, see &quot;Why was it refused?&quot;.</source>
        <translation>Kein Plugin hat eine Sitzung. Falls deines eine haben sollte, sieh unter „Warum abgelehnt?“ nach.</translation>
    </message>
    <message>
        <source>Negotiated capabilities</source>
        <translation>Ausgehandelte Fähigkeiten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Select a session to see the capabilities that it declared.</source>
        <translation>Wähle eine Sitzung aus, um die von ihr gemeldeten Fähigkeiten zu sehen.</translation>
    </message>
    <message>
        <source>End session</source>
        <translation>Sitzung beenden</translation>
    </message>
    <message>
        <source>A plugin whose session ends keeps its credential, and may open another.</source>
        <translation>Ein Plugin, dessen Sitzung endet, behält seine Zugangsdaten und kann eine neue öffnen.</translation>
    </message>
    <message>
        <source>Accepted in version %1</source>
        <translation>Angenommen in Version %1</translation>
    </message>
    <message>
        <source>Declined. %1</source>
        <translation>Abgelehnt. %1</translation>
    </message>
</context>
<context>
    <name>qd::SettingsPage</name>
    <message>
        <source>Kinds of setting</source>
        <translation>Einstellungsbereiche</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>Starting and closing</source>
        <translation>Starten und Schließen</translation>
    </message>
    <message>
        <source>Keeping your deck safe</source>
        <translation>Dein Deck sichern</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>The language changes with the next start.</source>
        <translation>Die Sprache ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Bei der Anmeldung starten</translation>
    </message>
    <message>
        <source>Start hidden in the tray</source>
        <translation>Versteckt im Infobereich starten</translation>
    </message>
    <message>
        <source>Keep running in the tray when the window is closed</source>
        <translation>Nach dem Schließen des Fensters im Infobereich weiterlaufen</translation>
    </message>
    <message>
        <source>This desktop has no tray, so the window always opens, and closing it quits.</source>
        <translation>Dieser Desktop hat keinen Infobereich. Das Fenster öffnet sich daher immer, und es zu schließen beendet das Programm.</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Jetzt sichern</translation>
    </message>
    <message>
        <source>Every change is saved at once. The first backup follows your first change.</source>
        <translation>Jede Änderung wird sofort gespeichert. Die erste Sicherung folgt auf deine erste Änderung.</translation>
    </message>
    <message>
        <source>Every change is saved at once. The newest backup is of %1, in %2.</source>
        <translation>Jede Änderung wird sofort gespeichert. Die neueste Sicherung (%1) liegt in %2.</translation>
    </message>
</context>
<context>
    <name>qd::SetupDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 einrichten</translation>
    </message>
    <message>
        <source>Waiting for the plugin…</source>
        <translation>Warte auf das Plugin…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Set. Type to replace it</source>
        <translation>Gesetzt. Tippe, um es zu ersetzen</translation>
    </message>
    <message>
        <source>Sign in with your browser</source>
        <translation>Im Browser anmelden</translation>
    </message>
    <message>
        <source>Your browser has been sent to %1. The set-up goes on by itself once you have signed in there.</source>
        <translation>Dein Browser wurde zu %1 geschickt. Die Einrichtung geht von selbst weiter, sobald du dich dort angemeldet hast.</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>Erneut öffnen</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
</context>
<context>
    <name>qd::ShortcutsTab</name>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>Kein Tastenkürzel</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>On the grid, arrows select, with Ctrl they move keys, and with Ctrl+Shift they resize one.</source>
        <translation>Im Raster wählen die Pfeiltasten aus, mit Strg verschieben sie Tasten, und mit Strg+Umschalt ändern sie die Größe einer Taste.</translation>
    </message>
</context>
<context>
    <name>qd::Sidebar</name>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
</context>
<context>
    <name>qd::SourceArguments</name>
    <message>
        <source>A {name} in the address or a header is an argument. Each key can give it a value of its own, unless it is secret.</source>
        <translation>Ein {name} in der Adresse oder einem Header ist ein Argument. Jede Taste kann ihm einen eigenen Wert geben, sofern es nicht geheim ist.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>%1 is secret</source>
        <translation>%1 ist geheim</translation>
    </message>
    <message>
        <source>Its usual value, which the test uses too</source>
        <translation>Der übliche Wert, auch für den Test</translation>
    </message>
    <message>
        <source>Set. Type to replace it</source>
        <translation>Gesetzt. Tippe, um es zu ersetzen</translation>
    </message>
    <message>
        <source>Not set for this server</source>
        <translation>Für diesen Server nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>qd::SourceFieldList</name>
    <message>
        <source>Its answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>In its answer</source>
        <translation>In der Antwort</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Test it to see what it answers.</source>
        <translation>Teste die Quelle, um ihre Antwort zu sehen.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Name des Felds</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>JSON Pointer</source>
        <translation>JSON Pointer</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>Feld entfernen</translation>
    </message>
    <message>
        <source>Not in the answer</source>
        <translation>Nicht in der Antwort</translation>
    </message>
</context>
<context>
    <name>qd::SourceFields</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Data source</source>
        <translation>Datenquelle</translation>
    </message>
</context>
<context>
    <name>qd::SourceForm</name>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Such as Weather</source>
        <translation>Etwa Wetter</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Seconds between reads</source>
        <translation>Abstand in Sekunden</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Frage %1 …</translation>
    </message>
    <message>
        <source>It answered. Choose a value of its answer to make it a field.</source>
        <translation>Die Antwort ist da. Wähle einen ihrer Werte, um ihn zum Feld zu machen.</translation>
    </message>
    <message>
        <source>Saved. Choose it for a key under Look, or write %1 anywhere.</source>
        <translation>Gespeichert. Wähle sie für eine Taste unter „Aussehen“ oder schreibe irgendwo %1.</translation>
    </message>
</context>
<context>
    <name>qd::SourcesTab</name>
    <message>
        <source>Data sources</source>
        <translation>Datenquellen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Remove the source</source>
        <translation>Quelle entfernen</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Neue Quelle</translation>
    </message>
    <message>
        <source>A data source reads JSON from the web, such as the weather, a viewer count or the state of a build. Add one, and then choose it for a key under Look.</source>
        <translation>Eine Datenquelle liest JSON aus dem Web, etwa das Wetter, eine Zuschauerzahl oder den Stand eines Builds. Lege eine an und wähle sie dann für eine Taste unter „Aussehen“.</translation>
    </message>
    <message>
        <source>New source</source>
        <translation>Neue Quelle</translation>
    </message>
    <message>
        <source>Remove %1 and its secrets? This cannot be undone.</source>
        <translation>%1 samt Geheimnissen entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>qd::StatesTab</name>
    <message>
        <source>The step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Name each look after a state that the step reports.</source>
        <translation>Benenne jede Darstellung nach einem Zustand, den der Schritt meldet.</translation>
    </message>
    <message>
        <source>A key can change its label, icon and colours, or light up, to show what is going on.</source>
        <translation>Eine Taste kann Beschriftung, Symbol und Farben ändern oder aufleuchten, um zu zeigen, was gerade passiert.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Darstellungen</translation>
    </message>
    <message>
        <source>Add a look</source>
        <translation>Darstellung hinzufügen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>By its rules alone</source>
        <translation>Nur nach ihren Regeln</translation>
    </message>
    <message>
        <source>With a variable</source>
        <translation>Mit einer Variablen</translation>
    </message>
    <message>
        <source>With each press</source>
        <translation>Mit jedem Drücken</translation>
    </message>
    <message>
        <source>With the gesture</source>
        <translation>Mit der Geste</translation>
    </message>
    <message>
        <source>With what a step reports</source>
        <translation>Mit der Meldung eines Schritts</translation>
    </message>
    <message>
        <source>Its look changes</source>
        <translation>Darstellung wechselt</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Zum Suchen tippen</translation>
    </message>
    <message>
        <source>Add a case</source>
        <translation>Fall hinzufügen</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>The plain look</source>
        <translation>Normales Aussehen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The first that holds decides, before anything else.</source>
        <translation>Die erste, die zutrifft, entscheidet, noch vor allem anderen.</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>ist unter</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>ist über</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>shows</source>
        <translation>zeigt</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Remove the look</source>
        <translation>Darstellung entfernen</translation>
    </message>
    <message>
        <source>Name of the look</source>
        <translation>Name der Darstellung</translation>
    </message>
    <message>
        <source>A look called &quot;on&quot; lights the key.</source>
        <translation>Eine Darstellung namens &quot;on&quot; lässt die Taste leuchten.</translation>
    </message>
    <message>
        <source>Icon of the look</source>
        <translation>Symbol der Darstellung</translation>
    </message>
    <message>
        <source>Label of the look</source>
        <translation>Beschriftung der Darstellung</translation>
    </message>
    <message>
        <source>The key&apos;s own label</source>
        <translation>Beschriftung der Taste</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour of the look</source>
        <translation>Farbe der Darstellung</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Text colour of the look</source>
        <translation>Textfarbe der Darstellung</translation>
    </message>
</context>
<context>
    <name>qd::StepCard</name>
    <message>
        <source>Move, copy or remove the step</source>
        <translation>Schritt verschieben, kopieren oder entfernen</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Add a step to repeat</source>
        <translation>Schritt zum Wiederholen</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Add a step for yes</source>
        <translation>Schritt für Ja</translation>
    </message>
    <message>
        <source>Or else if</source>
        <translation>Sonst, wenn</translation>
    </message>
    <message>
        <source>Add a step for this case</source>
        <translation>Schritt für diesen Fall</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Add a step for no</source>
        <translation>Schritt für Nein</translation>
    </message>
    <message>
        <source>Add another case</source>
        <translation>Weiterer Fall</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>qd::StepList</name>
    <message>
        <source>Kinds of step</source>
        <translation>Arten von Schritten</translation>
    </message>
    <message>
        <source>Search steps</source>
        <translation>Schritte suchen</translation>
    </message>
    <message>
        <source>Paste the step</source>
        <translation>Schritt einfügen</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
</context>
<context>
    <name>qd::Steps</name>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Takes steps only when a condition holds.</source>
        <translation>Führt Schritte nur aus, wenn eine Bedingung zutrifft.</translation>
    </message>
    <message>
        <source>Repeat steps</source>
        <translation>Schritte wiederholen</translation>
    </message>
    <message>
        <source>Takes steps several times.</source>
        <translation>Führt Schritte mehrmals aus.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Pauses before the next step.</source>
        <translation>Pausiert vor dem nächsten Schritt.</translation>
    </message>
    <message>
        <source>Remember a value</source>
        <translation>Wert merken</translation>
    </message>
    <message>
        <source>Keeps a value exactly as it is in one of your variables.</source>
        <translation>Speichert einen Wert unverändert in einer deiner Variablen.</translation>
    </message>
    <message>
        <source>Or else if: %1</source>
        <translation>Sonst, wenn: %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Hit a limit</source>
        <translation>Limit erreicht</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>qd::StepsTab</name>
    <message>
        <source>A key that is held reports only holds, so its presses and taps never run.</source>
        <translation>Eine Taste zum Halten meldet nur das Halten. Ihre Schritte für Drücken und Tippen laufen daher nie.</translation>
    </message>
    <message>
        <source>Add another trigger</source>
        <translation>Weiterer Auslöser</translation>
    </message>
    <message>
        <source>When a hold starts</source>
        <translation>Wenn das Halten beginnt</translation>
    </message>
    <message>
        <source>When a hold ends</source>
        <translation>Wenn das Halten endet</translation>
    </message>
    <message>
        <source>When it is moved</source>
        <translation>Beim Bewegen</translation>
    </message>
    <message>
        <source>When something happens</source>
        <translation>Bei einem Ereignis</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Remove the trigger and its steps</source>
        <translation>Auslöser und seine Schritte entfernen</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>It runs nothing yet. Add a step, or drop an action on it.</source>
        <translation>Hier passiert noch nichts. Füge einen Schritt hinzu oder ziehe eine Aktion darauf.</translation>
    </message>
    <message>
        <source>On a press</source>
        <translation>Beim Drücken</translation>
    </message>
    <message>
        <source>On a long press</source>
        <translation>Bei langem Drücken</translation>
    </message>
    <message>
        <source>On a double tap</source>
        <translation>Bei Doppeltippen</translation>
    </message>
</context>
<context>
    <name>qd::Text</name>
    <message>
        <source>--%1 takes a number from %2 to %3, not %4.</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>--gesture and --value go with press.</source>
        <translation>--gesture und --value gehören zu press.</translation>
    </message>
    <message>
        <source>--value takes a number, not %1.</source>
        <translation>--value erwartet eine Zahl, nicht %1.</translation>
    </message>
    <message>
        <source>--gesture takes one of %1.</source>
        <translation>--gesture erwartet einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>--profile and --page go with export, and --allow-launches with import.</source>
        <translation>--profile und --page gehören zu export, --allow-launches zu import.</translation>
    </message>
    <message>
        <source>--data-dir needs a folder.</source>
        <translation>--data-dir braucht einen Ordner.</translation>
    </message>
    <message>
        <source>--expires-in-days goes with developer-token create.</source>
        <translation>--expires-in-days gehört zu developer-token create.</translation>
    </message>
    <message>
        <source>Show the ports, the revision and the plugins</source>
        <translation>Ports, Revision und Plugins anzeigen</translation>
    </message>
    <message>
        <source>Press a key and wait for it; takes --gesture NAME or --value N</source>
        <translation>Taste drücken und abwarten; mit --gesture NAME oder --value N</translation>
    </message>
    <message>
        <source>Save the deck, or its --profile ID or --page ID</source>
        <translation>Das Deck speichern, oder nur --profile ID oder --page ID</translation>
    </message>
    <message>
        <source>Replace the deck, or add a profile or a page; takes --allow-launches</source>
        <translation>Deck ersetzen oder Profil oder Seite hinzufügen; kennt --allow-launches</translation>
    </message>
    <message>
        <source>Print a variable&apos;s value</source>
        <translation>Wert einer Variablen ausgeben</translation>
    </message>
    <message>
        <source>Set one of your own</source>
        <translation>Eine eigene setzen</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Sie löschen</translation>
    </message>
    <message>
        <source>List every variable</source>
        <translation>Alle Variablen auflisten</translation>
    </message>
    <message>
        <source>Run an automation now and wait for it</source>
        <translation>Automation jetzt ausführen und abwarten</translation>
    </message>
    <message>
        <source>List the latest runs, and why any failed</source>
        <translation>Die letzten Läufe samt Fehlerursachen auflisten</translation>
    </message>
    <message>
        <source>Stop one run, or all</source>
        <translation>Einen Lauf oder alle stoppen</translation>
    </message>
    <message>
        <source>List the secret arguments, and which are set</source>
        <translation>Geheime Argumente auflisten und zeigen, welche gesetzt sind</translation>
    </message>
    <message>
        <source>Set one to a line from standard input</source>
        <translation>Eines auf eine Zeile der Standardeingabe setzen</translation>
    </message>
    <message>
        <source>Let development plugins pair, enrol and connect</source>
        <translation>Entwicklungs-Plugins Kopplung, Registrierung und Verbindung erlauben</translation>
    </message>
    <message>
        <source>Disconnect them; their credentials are kept</source>
        <translation>Sie trennen; ihre Zugangsdaten bleiben erhalten</translation>
    </message>
    <message>
        <source>Print a new token for a coding agent</source>
        <translation>Neues Token für einen Coding-Agent ausgeben</translation>
    </message>
    <message>
        <source>List their ids and names</source>
        <translation>Ihre IDs und Namen auflisten</translation>
    </message>
    <message>
        <source>Cut an agent off</source>
        <translation>Einen Agent aussperren</translation>
    </message>
    <message>
        <source>Print a new enrolment token; takes --expires-in-days N</source>
        <translation>Neues Registrierungstoken ausgeben; kennt --expires-in-days N</translation>
    </message>
    <message>
        <source>Cut off every plugin that enrolled with it</source>
        <translation>Jedes damit registrierte Plugin aussperren</translation>
    </message>
    <message>
        <source>Write one of these, quoting a name that has spaces:
  %1</source>
        <translation>Schreibe eines davon und setze Namen mit Leerzeichen in Anführungszeichen:
  %1</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Es gibt keinen Befehl %1.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>%1 Its window is now in front.</source>
        <translation>%1 Sein Fenster ist jetzt im Vordergrund.</translation>
    </message>
    <message>
        <source>There is no display, so Quarterdeck is running headless, and refuses whatever would need your approval.
In another terminal, try:
  %1 status
  %1 agent-token create my-agent
An agent connects to http://127.0.0.1:%2/mcp with that bearer token.
For the window, start it from a desktop session. Ctrl+C stops it.</source>
        <translation>Es gibt kein Display. Quarterdeck läuft daher ohne Fenster und lehnt alles ab, was deine Zustimmung bräuchte.
Versuche in einem anderen Terminal:
  %1 status
  %1 agent-token create my-agent
Ein Agent verbindet sich mit diesem Bearer-Token unter http://127.0.0.1:%2/mcp.
Für das Fenster starte es aus einer Desktop-Sitzung. Strg+C beendet es.</translation>
    </message>
    <message>
        <source>%1 See quarterdeck --help.</source>
        <translation>%1 Siehe quarterdeck --help.</translation>
    </message>
    <message>
        <source>Quarterdeck %1 is running %2 as process %3.
Deck:            rev %4, widgets: %5
MCP:             http://127.0.0.1:%6/mcp
Plugin host URL: http://127.0.0.1:%7
Developer Mode:  %8
Plugins:         %9</source>
        <translation>Quarterdeck %1 läuft %2 als Prozess %3.
Deck:            Rev. %4, Tasten: %5
MCP:             http://127.0.0.1:%6/mcp
Plugin-Host-URL: http://127.0.0.1:%7
Entwicklermodus: %8
Plugins:         %9</translation>
    </message>
    <message>
        <source>headless</source>
        <translation>ohne Fenster</translation>
    </message>
    <message>
        <source>with a window</source>
        <translation>mit Fenster</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>none connected</source>
        <translation>keine verbunden</translation>
    </message>
    <message>
        <source>(last used %1)</source>
        <translation>(zuletzt benutzt: %1)</translation>
    </message>
    <message>
        <source>(revoked)</source>
        <translation>(widerrufen)</translation>
    </message>
    <message>
        <source>(until %1)</source>
        <translation>(bis %1)</translation>
    </message>
    <message>
        <source>That variable has no value. See var list.</source>
        <translation>Diese Variable hat keinen Wert. Siehe var list.</translation>
    </message>
    <message>
        <source>From outside this window: %1</source>
        <translation>Von außerhalb dieses Fensters: %1</translation>
    </message>
    <message>
        <source>the agent token %1 was created.</source>
        <translation>Das Agent-Token %1 wurde erstellt.</translation>
    </message>
    <message>
        <source>the agent token %1 was revoked.</source>
        <translation>Das Agent-Token %1 wurde widerrufen.</translation>
    </message>
    <message>
        <source>A value is for a slider, and goes without a gesture.</source>
        <translation>Ein Wert ist für einen Regler gedacht und wird ohne Geste angegeben.</translation>
    </message>
    <message>
        <source>Send either value, or text to have it read as a person would mean it.</source>
        <translation>Sende entweder value oder text, wenn es so gelesen werden soll, wie ein Mensch es meint.</translation>
    </message>
    <message>
        <source>No run %1 is under way.</source>
        <translation>Es ist kein Lauf %1 im Gange.</translation>
    </message>
    <message>
        <source>Developer Mode was turned on.</source>
        <translation>Der Entwicklermodus wurde eingeschaltet.</translation>
    </message>
    <message>
        <source>Developer Mode was turned off.</source>
        <translation>Der Entwicklermodus wurde ausgeschaltet.</translation>
    </message>
    <message>
        <source>the Developer token %1 was created.</source>
        <translation>Das Entwickler-Token %1 wurde erstellt.</translation>
    </message>
    <message>
        <source>the Developer token %1 was revoked.</source>
        <translation>Das Entwickler-Token %1 wurde widerrufen.</translation>
    </message>
    <message>
        <source>the credential of the plugin %1 was revoked.</source>
        <translation>Die Zugangsdaten des Plugins %1 wurden widerrufen.</translation>
    </message>
    <message>
        <source>No secret argument has the id %1. See secret list.</source>
        <translation>Kein geheimes Argument hat die ID %1. Siehe secret list.</translation>
    </message>
    <message>
        <source>the secret %1 of the %2 was set.</source>
        <translation>Das Geheimnis %1 der %2 wurde gesetzt.</translation>
    </message>
    <message>
        <source>a secret was forgotten.</source>
        <translation>Ein Geheimnis wurde gelöscht.</translation>
    </message>
    <message>
        <source>The path must be absolute.</source>
        <translation>Der Pfad muss absolut sein.</translation>
    </message>
    <message>
        <source>Name a profile or a page, not both.</source>
        <translation>Gib ein Profil oder eine Seite an, nicht beides.</translation>
    </message>
    <message>
        <source>The %1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A key with a hold flow reports only holds, so no touch runs its other gestures.</source>
        <translation>Eine Taste mit einem Ablauf fürs Halten meldet nur das Halten. Keine Berührung löst daher ihre anderen Gesten aus.</translation>
    </message>
    <message>
        <source>There is no widget %1 to start it.</source>
        <translation>Es gibt keine Taste %1, die das starten könnte.</translation>
    </message>
    <message>
        <source>The rest of this write was not checked for slips.</source>
        <translation>Der Rest dieser Änderung wurde nicht auf Versehen geprüft.</translation>
    </message>
    <message>
        <source>Its picture is not on this computer, so none is drawn.</source>
        <translation>Ihr Bild ist nicht auf diesem Computer, daher wird keines gezeigt.</translation>
    </message>
    <message>
        <source>There is no icon %1, so none is drawn. Try one of: %2.</source>
        <translation>Es gibt kein Symbol %1, daher wird keines gezeigt. Versuche eines davon: %2.</translation>
    </message>
    <message>
        <source>Nothing provides the variable %1, so it is unset.</source>
        <translation>Nichts liefert die Variable %1, daher ist sie nicht gesetzt.</translation>
    </message>
    <message>
        <source>%1 Your own start with &quot;vars.&quot;.</source>
        <translation>%1 Deine eigenen beginnen mit &quot;vars.&quot;.</translation>
    </message>
    <message>
        <source>%1 is no template, so it stays as it is. %2</source>
        <translation>%1 ist keine Vorlage und bleibt daher unverändert. %2</translation>
    </message>
    <message>
        <source>There is no agent token with the id %1.</source>
        <translation>Es gibt kein Agent-Token mit der ID %1.</translation>
    </message>
    <message>
        <source>A batch has 1 to %1 edits.</source>
        <translation>Ein Stapel enthält 1 bis %1 Änderungen.</translation>
    </message>
    <message>
        <source>A batch may have %1 patches. Join their operations.</source>
        <translation>Ein Stapel darf höchstens %1 Patches enthalten. Fasse ihre Operationen zusammen.</translation>
    </message>
    <message>
        <source>An agent cannot set secret arguments.</source>
        <translation>Ein Agent kann keine geheimen Argumente setzen.</translation>
    </message>
    <message>
        <source>The caller left.</source>
        <translation>Der Aufrufer hat die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>Der Aufruf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The agent&apos;s token was revoked.</source>
        <translation>Das Token des Agents wurde widerrufen.</translation>
    </message>
    <message>
        <source>There is no look %1 among the looks.</source>
        <translation>Es gibt keine Darstellung %1.</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Diese Angabe ist erforderlich.</translation>
    </message>
    <message>
        <source>This must be an object.</source>
        <translation>Das muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>This must be text.</source>
        <translation>Das muss Text sein.</translation>
    </message>
    <message>
        <source>This must not be blank.</source>
        <translation>Das darf nicht leer sein.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Das muss true oder false sein.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Das muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation>Das muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 is smaller than %2, the least allowed.</source>
        <translation>%1 ist kleiner als das Minimum %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2, the most allowed.</source>
        <translation>%1 ist größer als das Maximum %2.</translation>
    </message>
    <message>
        <source>This must be a list.</source>
        <translation>Das muss eine Liste sein.</translation>
    </message>
    <message>
        <source>%1 is not valid here.</source>
        <translation>%1 ist hier ungültig.</translation>
    </message>
    <message>
        <source>This member is unknown.</source>
        <translation>Dieses Feld ist unbekannt.</translation>
    </message>
    <message>
        <source>This version of Quarterdeck does not support %1.</source>
        <translation>Diese Version von Quarterdeck unterstützt %1 nicht.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>The member %1 appears twice.</source>
        <translation>Das Feld %1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>This is not valid JSON: see line %1, column %2.</source>
        <translation>Das ist kein gültiges JSON: siehe Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>Das JSON ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The JSON has more than %1 values.</source>
        <translation>Das JSON hat mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>This is not valid JSON: it holds a NUL byte.</source>
        <translation>Das ist kein gültiges JSON: Es enthält ein NUL-Byte.</translation>
    </message>
    <message>
        <source>The JSON would be nested more than %1 deep.</source>
        <translation>Das JSON wäre mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>%1 is not a JSON Pointer. Write it like &quot;/profiles/0/name&quot;.</source>
        <translation>%1 ist kein JSON Pointer. Schreibe ihn wie &quot;/profiles/0/name&quot;.</translation>
    </message>
    <message>
        <source>There is nothing at %1. Only &quot;add&quot; makes a member.</source>
        <translation>Bei %1 gibt es nichts. Nur &quot;add&quot; legt ein Feld an.</translation>
    </message>
    <message>
        <source>The test failed: %1 has another value.</source>
        <translation>Der Test ist fehlgeschlagen: %1 hat einen anderen Wert.</translation>
    </message>
    <message>
        <source>A value cannot move into itself.</source>
        <translation>Ein Wert lässt sich nicht in sich selbst verschieben.</translation>
    </message>
    <message>
        <source>A patch may have %1 operations.</source>
        <translation>Ein Patch darf höchstens %1 Operationen haben.</translation>
    </message>
    <message>
        <source>%1 The nearest valid choice is %2.</source>
        <translation>%1 Der ähnlichste gültige Wert ist %2.</translation>
    </message>
    <message>
        <source>%1 The valid choices are %2.</source>
        <translation>%1 Zur Auswahl stehen: %2.</translation>
    </message>
    <message>
        <source>A token needs a name of 1 to %1 characters.</source>
        <translation>Ein Token braucht einen Namen mit 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>One step may type %1 characters.</source>
        <translation>Ein Schritt darf höchstens %1 Zeichen tippen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Any of ctrl, shift, alt and meta, and one key, joined by +. A key is one character, f1 to f24, or enter, esc, tab, space, plus, backspace, delete, insert, home, end, pageup, pagedown, up, down, left, right, playpause, nexttrack, prevtrack, mediastop, volumeup, volumedown or volumemute.</source>
        <translation>Beliebige von ctrl, shift, alt und meta sowie eine Taste, verbunden mit +. Eine Taste ist ein Zeichen, f1 bis f24 oder enter, esc, tab, space, plus, backspace, delete, insert, home, end, pageup, pagedown, up, down, left, right, playpause, nexttrack, prevtrack, mediastop, volumeup, volumedown oder volumemute.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A line break presses Enter, and a tab presses Tab.</source>
        <translation>Ein Zeilenumbruch drückt die Eingabetaste, ein Tabulator die Tab-Taste.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Sends keystrokes to the window in front.</source>
        <translation>Sendet Tastenanschläge an das Fenster im Vordergrund.</translation>
    </message>
    <message>
        <source>Press a hotkey</source>
        <translation>Tastenkürzel drücken</translation>
    </message>
    <message>
        <source>Presses a key combination.</source>
        <translation>Drückt eine Tastenkombination.</translation>
    </message>
    <message>
        <source>Type text</source>
        <translation>Text tippen</translation>
    </message>
    <message>
        <source>Types text exactly, whatever the keyboard&apos;s layout.</source>
        <translation>Tippt Text zeichengenau, unabhängig vom Tastaturlayout.</translation>
    </message>
    <message>
        <source>Your desktop has not allowed Quarterdeck to type. Press the key again, and in the remote control dialog allow the use of the keyboard.</source>
        <translation>Dein Desktop hat Quarterdeck das Tippen nicht erlaubt. Drücke die Taste noch einmal und erlaube im Dialog zur Fernsteuerung die Nutzung der Tastatur.</translation>
    </message>
    <message>
        <source>On Wayland only what your keyboard layout has a key for can be typed, and no key was found for %1. Nothing was typed.</source>
        <translation>Unter Wayland lässt sich nur tippen, wofür dein Tastaturlayout eine Taste hat, und für %1 wurde keine gefunden. Es wurde nichts getippt.</translation>
    </message>
    <message>
        <source>Your desktop is asking whether Quarterdeck may type. Allow it there, and press the key again.</source>
        <translation>Dein Desktop fragt, ob Quarterdeck tippen darf. Erlaube es dort und drücke die Taste noch einmal.</translation>
    </message>
    <message>
        <source>On Wayland, typing needs the RemoteDesktop portal. Install xdg-desktop-portal with the backend for GNOME or KDE, or log in to an X11 session. (%1)</source>
        <translation>Unter Wayland ist zum Tippen das RemoteDesktop-Portal nötig. Installiere xdg-desktop-portal mit dem Backend für GNOME oder KDE oder melde dich in einer X11-Sitzung an. (%1)</translation>
    </message>
    <message>
        <source>The X display %1 does not let Quarterdeck in. Start Quarterdeck from your desktop session, so that it has your DISPLAY and XAUTHORITY.</source>
        <translation>Das X-Display %1 verweigert Quarterdeck den Zugriff. Starte Quarterdeck aus deiner Desktop-Sitzung, damit es DISPLAY und XAUTHORITY von dir erhält.</translation>
    </message>
    <message>
        <source>The X server does not allow synthetic keystrokes. Start it with its XTEST extension enabled.</source>
        <translation>Der X-Server erlaubt keine simulierten Tastenanschläge. Starte ihn mit aktivierter XTEST-Erweiterung.</translation>
    </message>
    <message>
        <source>The X server has stopped answering.</source>
        <translation>Der X-Server antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>There is no display to type into. Start Quarterdeck from your desktop session.</source>
        <translation>Es gibt kein Display zum Tippen. Starte Quarterdeck aus deiner Desktop-Sitzung.</translation>
    </message>
    <message>
        <source>A modifier such as Ctrl or Shift is held down, and would change the text.</source>
        <translation>Eine Zusatztaste wie Strg oder Umschalt ist gedrückt und würde den Text verändern.</translation>
    </message>
    <message>
        <source>The keyboard layout has no key for %1, and none to spare.</source>
        <translation>Das Tastaturlayout hat keine Taste für %1 und auch keine freie.</translation>
    </message>
    <message>
        <source>%1 is not a hotkey. %2</source>
        <translation>%1 ist kein Tastenkürzel. %2</translation>
    </message>
    <message>
        <source>It has %1 twice.</source>
        <translation>Es enthält %1 zweimal.</translation>
    </message>
    <message>
        <source>A key&apos;s name is missing.</source>
        <translation>Der Name einer Taste fehlt.</translation>
    </message>
    <message>
        <source>There is no key %1.</source>
        <translation>Es gibt keine Taste %1.</translation>
    </message>
    <message>
        <source>It may have only one key besides its modifiers.</source>
        <translation>Es darf neben den Zusatztasten nur eine Taste enthalten.</translation>
    </message>
    <message>
        <source>It needs a key besides its modifiers.</source>
        <translation>Es braucht neben den Zusatztasten noch eine Taste.</translation>
    </message>
    <message>
        <source>The character %1 cannot be typed.</source>
        <translation>Das Zeichen %1 lässt sich nicht tippen.</translation>
    </message>
    <message>
        <source>Other keystrokes held these up for too long.</source>
        <translation>Andere Tastenanschläge haben diese zu lange aufgehalten.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Der Vorgang wurde gestoppt.</translation>
    </message>
    <message>
        <source>Nothing is typed while the screen is locked.</source>
        <translation>Solange der Bildschirm gesperrt ist, wird nichts getippt.</translation>
    </message>
    <message>
        <source>Nothing is typed while a prompt shows. Answer it first.</source>
        <translation>Solange eine Rückfrage offen ist, wird nichts getippt. Beantworte sie zuerst.</translation>
    </message>
    <message>
        <source>These keystrokes would go to Quarterdeck&apos;s own window. Choose Float, and press the key on the floating deck, which leaves the keyboard where it is.</source>
        <translation>Diese Tastenanschläge würden an das Fenster von Quarterdeck selbst gehen. Wähle „Schweben“ und drücke die Taste auf dem schwebenden Deck, das die Tastatur lässt, wo sie ist.</translation>
    </message>
    <message>
        <source>%1 Only the first %2 of %3 characters were typed.</source>
        <translation>%1 Nur die ersten %2 von %3 Zeichen wurden getippt.</translation>
    </message>
    <message>
        <source>%1 is not an http or https address.</source>
        <translation>%1 ist keine http- oder https-Adresse.</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>Gefunden unter</translation>
    </message>
    <message>
        <source>(nowhere, for now)</source>
        <translation>(derzeit nirgends)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>Argument %1</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>Im Ordner</translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation>Programm ausführen</translation>
    </message>
    <message>
        <source>Starts a program without a shell, and does not wait for it or read its output.</source>
        <translation>Startet ein Programm ohne Shell, wartet nicht darauf und liest seine Ausgabe nicht.</translation>
    </message>
    <message>
        <source>The program&apos;s path, or its name if it is on PATH.</source>
        <translation>Der Pfad des Programms oder sein Name, wenn es im PATH liegt.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Split at blanks. Double quotes group words; three in a row give one literal quote. ~, $HOME and * stay as they are.</source>
        <translation>Wird an Leerzeichen getrennt. Doppelte Anführungszeichen fassen Wörter zusammen; drei in Folge ergeben ein echtes Anführungszeichen. ~, $HOME und * bleiben unverändert.</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>Ausführen in</translation>
    </message>
    <message>
        <source>Where it runs: the home folder, or a path that counts from there.</source>
        <translation>Wo es läuft: im persönlichen Ordner oder in einem Pfad relativ dazu.</translation>
    </message>
    <message>
        <source>Open a file or folder</source>
        <translation>Datei oder Ordner öffnen</translation>
    </message>
    <message>
        <source>Opens anything in the program that the desktop has for it.</source>
        <translation>Öffnet Beliebiges mit dem Programm, das der Desktop dafür vorsieht.</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Datei oder Ordner</translation>
    </message>
    <message>
        <source>A path, which counts from the home folder, or an address.</source>
        <translation>Ein Pfad, ausgehend vom persönlichen Ordner, oder eine Adresse.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a web page</source>
        <translation>Webseite öffnen</translation>
    </message>
    <message>
        <source>Opens an http or https address in the browser.</source>
        <translation>Öffnet eine http- oder https-Adresse im Browser.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>A bare host gets https:// in front, and localhost http://.</source>
        <translation>Vor einen bloßen Hostnamen kommt https://, vor localhost http://.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Open an application</source>
        <translation>Anwendung öffnen</translation>
    </message>
    <message>
        <source>Starts an installed application as the desktop&apos;s menu would.</source>
        <translation>Startet eine installierte Anwendung wie über das Menü des Desktops.</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Its name in the menu, its desktop id, or a program.</source>
        <translation>Ihr Name im Menü, ihre Desktop-ID oder ein Programm.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>By force after</source>
        <translation>Erzwingen nach</translation>
    </message>
    <message>
        <source>Close an application</source>
        <translation>Anwendung schließen</translation>
    </message>
    <message>
        <source>Asks the user&apos;s processes of that name to end. Reports the state closed or forced.</source>
        <translation>Fordert deine Prozesse dieses Namens zum Beenden auf. Meldet den Zustand closed oder forced.</translation>
    </message>
    <message>
        <source>The name of its program, in any case.</source>
        <translation>Der Name ihres Programms, Groß- und Kleinschreibung egal.</translation>
    </message>
    <message>
        <source>By force</source>
        <translation>Erzwingen</translation>
    </message>
    <message>
        <source>Whether to kill it if it does not end. Unsaved work is lost.</source>
        <translation>Ob das Beenden notfalls erzwungen wird. Ungespeicherte Arbeit geht verloren.</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>Wartezeit in Sekunden</translation>
    </message>
    <message>
        <source>Seconds that it has to end.</source>
        <translation>So viele Sekunden hat sie zum Beenden.</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>Starts programs with the user&apos;s environment. They outlive Quarterdeck.</source>
        <translation>Startet Programme mit deiner Umgebung. Sie laufen auch ohne Quarterdeck weiter.</translation>
    </message>
    <message>
        <source>There is no folder %1 to run in.</source>
        <translation>Den Arbeitsordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no program %1 to run.</source>
        <translation>Es gibt kein Programm %1 zum Ausführen.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no application or program %1.</source>
        <translation>Es gibt keine Anwendung und kein Programm %1.</translation>
    </message>
    <message>
        <source>%1 was asked to close, and is still running.</source>
        <translation>%1 wurde zum Schließen aufgefordert, läuft aber noch.</translation>
    </message>
    <message>
        <source>Opening this needs the program %1. Install the package %2.</source>
        <translation>Zum Öffnen ist das Programm %1 nötig. Installiere das Paket %2.</translation>
    </message>
    <message>
        <source>The desktop could not open %1: %2 ended with code %3.</source>
        <translation>Der Desktop konnte %1 nicht öffnen: %2 endete mit Code %3.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>A player&apos;s name as in its variables, or current for the one that played last.</source>
        <translation>Der Name eines Players wie in seinen Variablen oder current für den, der zuletzt gespielt hat.</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Wiedergabe/Pause</translation>
    </message>
    <message>
        <source>Plays or pauses the current player.</source>
        <translation>Startet oder pausiert den aktuellen Player.</translation>
    </message>
    <message>
        <source>Next track</source>
        <translation>Nächster Titel</translation>
    </message>
    <message>
        <source>Skips ahead in the current player.</source>
        <translation>Springt im aktuellen Player weiter.</translation>
    </message>
    <message>
        <source>Previous track</source>
        <translation>Vorheriger Titel</translation>
    </message>
    <message>
        <source>Skips back in the current player.</source>
        <translation>Springt im aktuellen Player zurück.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stops the current player.</source>
        <translation>Stoppt den aktuellen Player.</translation>
    </message>
    <message>
        <source>Volume up</source>
        <translation>Lauter</translation>
    </message>
    <message>
        <source>Presses the keyboard&apos;s volume up key.</source>
        <translation>Drückt die Lauter-Taste der Tastatur.</translation>
    </message>
    <message>
        <source>Volume down</source>
        <translation>Leiser</translation>
    </message>
    <message>
        <source>Presses the keyboard&apos;s volume down key.</source>
        <translation>Drückt die Leiser-Taste der Tastatur.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Presses the keyboard&apos;s mute key.</source>
        <translation>Drückt die Stumm-Taste der Tastatur.</translation>
    </message>
    <message>
        <source>Play or pause a player</source>
        <translation>Player: Wiedergabe/Pause</translation>
    </message>
    <message>
        <source>Plays or pauses one player. Reports the state playing or paused.</source>
        <translation>Startet oder pausiert einen bestimmten Player. Meldet den Zustand playing oder paused.</translation>
    </message>
    <message>
        <source>Next track in a player</source>
        <translation>Player: Nächster Titel</translation>
    </message>
    <message>
        <source>Skips ahead in one player.</source>
        <translation>Springt in einem bestimmten Player weiter.</translation>
    </message>
    <message>
        <source>Previous track in a player</source>
        <translation>Player: Vorheriger Titel</translation>
    </message>
    <message>
        <source>Skips back in one player.</source>
        <translation>Springt in einem bestimmten Player zurück.</translation>
    </message>
    <message>
        <source>Stop a player</source>
        <translation>Player: Stopp</translation>
    </message>
    <message>
        <source>Stops one player.</source>
        <translation>Stoppt einen bestimmten Player.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Zufallswiedergabe</translation>
    </message>
    <message>
        <source>Turns shuffle on or off.</source>
        <translation>Schaltet die Zufallswiedergabe ein oder aus.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Goes from no repeat to the list, to the track, and back.</source>
        <translation>Wechselt die Wiederholung von aus zu Liste, zu Titel und wieder zurück.</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Zu Zeitpunkt springen</translation>
    </message>
    <message>
        <source>Goes to a time in the track.</source>
        <translation>Springt zu einem Zeitpunkt im Titel.</translation>
    </message>
    <message>
        <source>From the start.</source>
        <translation>Vom Anfang an gezählt.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Spulen</translation>
    </message>
    <message>
        <source>Jumps within the track.</source>
        <translation>Spult im Titel vor oder zurück.</translation>
    </message>
    <message>
        <source>Negative to go back.</source>
        <translation>Negativ, um zurückzuspulen.</translation>
    </message>
    <message>
        <source>Go to a share of the track</source>
        <translation>Zu Position in Prozent</translation>
    </message>
    <message>
        <source>Goes to a share of the track&apos;s length.</source>
        <translation>Springt zu einem Anteil der Titellänge.</translation>
    </message>
    <message>
        <source>The track&apos;s title</source>
        <translation>Der Name des Titels</translation>
    </message>
    <message>
        <source>The track&apos;s artists</source>
        <translation>Die Interpreten des Titels</translation>
    </message>
    <message>
        <source>The track&apos;s album</source>
        <translation>Das Album des Titels</translation>
    </message>
    <message>
        <source>The address of the track&apos;s cover picture</source>
        <translation>Die Adresse des Coverbilds zum Titel</translation>
    </message>
    <message>
        <source>Whether the player is playing</source>
        <translation>Ob der Player gerade spielt</translation>
    </message>
    <message>
        <source>Whether the player shuffles</source>
        <translation>Ob die Zufallswiedergabe an ist</translation>
    </message>
    <message>
        <source>What the player repeats</source>
        <translation>Was der Player wiederholt</translation>
    </message>
    <message>
        <source>How far the track has played</source>
        <translation>Wie weit der Titel gespielt ist</translation>
    </message>
    <message>
        <source>The track&apos;s length</source>
        <translation>Die Länge des Titels</translation>
    </message>
    <message>
        <source>The share of the track that has played</source>
        <translation>Der bereits gespielte Anteil des Titels</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Music and video players. A player&apos;s variables are unset while it is not running.</source>
        <translation>Musik- und Videoplayer. Die Variablen eines Players sind nicht gesetzt, solange er nicht läuft.</translation>
    </message>
    <message>
        <source>No media player is running.</source>
        <translation>Es läuft kein Medienplayer.</translation>
    </message>
    <message>
        <source>The player %1 is not running. Running now: %2.</source>
        <translation>Der Player %1 läuft nicht. Derzeit aktiv: %2.</translation>
    </message>
    <message>
        <source>The player %1 does not know the track&apos;s length.</source>
        <translation>Der Player %1 kennt die Länge des Titels nicht.</translation>
    </message>
    <message>
        <source>The player %1 cannot do that now.</source>
        <translation>Der Player %1 kann das gerade nicht.</translation>
    </message>
    <message>
        <source>The player %1 failed: %2</source>
        <translation>Fehler im Player %1: %2</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>&quot;Page N&quot; of this profile, or else a page&apos;s id, or else its name in any case. A page of another profile switches to that profile.</source>
        <translation>&quot;Page N&quot; dieses Profils, sonst die ID einer Seite, sonst ihr Name, Groß- und Kleinschreibung egal. Eine Seite eines anderen Profils wechselt zu diesem Profil.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>After the last comes the first.</source>
        <translation>Nach der letzten kommt die erste.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Before the first comes the last.</source>
        <translation>Vor der ersten kommt die letzte.</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu Seite wechseln</translation>
    </message>
    <message>
        <source>Shows one page.</source>
        <translation>Zeigt eine bestimmte Seite.</translation>
    </message>
    <message>
        <source>There is no page %1: this profile has %2.</source>
        <translation>Es gibt keine Seite %1: Dieses Profil hat %2.</translation>
    </message>
    <message>
        <source>There is no page %1.</source>
        <translation>Es gibt keine Seite %1.</translation>
    </message>
    <message>
        <source>The desktop did not show the notification. It needs a notification service, such as dunst. (%1)</source>
        <translation>Der Desktop hat die Benachrichtigung nicht angezeigt. Er braucht einen Benachrichtigungsdienst wie dunst. (%1)</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Benachrichtigungen</translation>
    </message>
    <message>
        <source>Messages on the desktop.</source>
        <translation>Meldungen auf dem Desktop.</translation>
    </message>
    <message>
        <source>Show a notification</source>
        <translation>Benachrichtigung zeigen</translation>
    </message>
    <message>
        <source>Shows plain text as a desktop notification.</source>
        <translation>Zeigt reinen Text als Desktop-Benachrichtigung.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Its first line.</source>
        <translation>Ihre erste Zeile.</translation>
    </message>
    <message>
        <source>The rest.</source>
        <translation>Der Rest.</translation>
    </message>
    <message>
        <source>The time on a 24-hour clock, like 18:05</source>
        <translation>Die Uhrzeit im 24-Stunden-Format, z. B. 18:05</translation>
    </message>
    <message>
        <source>The time with seconds, like 18:05:09</source>
        <translation>Die Uhrzeit mit Sekunden, z. B. 18:05:09</translation>
    </message>
    <message>
        <source>The time on a 12-hour clock, like 6:05</source>
        <translation>Die Uhrzeit im 12-Stunden-Format, z. B. 6:05</translation>
    </message>
    <message>
        <source>AM or PM</source>
        <translation>AM oder PM</translation>
    </message>
    <message>
        <source>The hour in two digits</source>
        <translation>Die Stunde, zweistellig</translation>
    </message>
    <message>
        <source>The minute in two digits</source>
        <translation>Die Minute, zweistellig</translation>
    </message>
    <message>
        <source>The second in two digits</source>
        <translation>Die Sekunde, zweistellig</translation>
    </message>
    <message>
        <source>The date, like 2030-01-31</source>
        <translation>Das Datum, z. B. 2030-01-31</translation>
    </message>
    <message>
        <source>The month in English, like January</source>
        <translation>Der Monat auf Englisch, z. B. January</translation>
    </message>
    <message>
        <source>The day of the week in English, like Monday</source>
        <translation>Der Wochentag auf Englisch, z. B. Monday</translation>
    </message>
    <message>
        <source>The date, time and offset as in RFC 3339</source>
        <translation>Datum, Uhrzeit und Zeitversatz nach RFC 3339</translation>
    </message>
    <message>
        <source>The hour, from 0 to 23</source>
        <translation>Die Stunde, von 0 bis 23</translation>
    </message>
    <message>
        <source>The minute, from 0 to 59</source>
        <translation>Die Minute, von 0 bis 59</translation>
    </message>
    <message>
        <source>The second, from 0 to 59</source>
        <translation>Die Sekunde, von 0 bis 59</translation>
    </message>
    <message>
        <source>The day of the month</source>
        <translation>Der Tag des Monats</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Das Jahr</translation>
    </message>
    <message>
        <source>Seconds since the start of 1970 in UTC</source>
        <translation>Sekunden seit Anfang 1970 in UTC</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The local date and time.</source>
        <translation>Lokales Datum und Uhrzeit.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Any name of your own.</source>
        <translation>Ein Name deiner Wahl.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Its length.</source>
        <translation>Seine Dauer.</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Countdowns. A timer&apos;s variables are unset until it is first used, and after a restart.</source>
        <translation>Countdowns. Die Variablen eines Timers sind vor der ersten Nutzung und nach einem Neustart nicht gesetzt.</translation>
    </message>
    <message>
        <source>Start a timer</source>
        <translation>Timer starten</translation>
    </message>
    <message>
        <source>Starts it from its full length.</source>
        <translation>Startet ihn mit voller Dauer.</translation>
    </message>
    <message>
        <source>Start or pause a timer</source>
        <translation>Timer: Start/Pause</translation>
    </message>
    <message>
        <source>Pauses it if it runs, resumes it if it is part of the way through, and else starts it.</source>
        <translation>Pausiert ihn, wenn er läuft, setzt ihn fort, wenn er angefangen ist, und startet ihn sonst.</translation>
    </message>
    <message>
        <source>Add time</source>
        <translation>Zeit hinzufügen</translation>
    </message>
    <message>
        <source>Changes the time left, without starting or pausing it.</source>
        <translation>Ändert die Restzeit, ohne ihn zu starten oder zu pausieren.</translation>
    </message>
    <message>
        <source>Negative to take time away.</source>
        <translation>Negativ, um Zeit abzuziehen.</translation>
    </message>
    <message>
        <source>Pause a timer</source>
        <translation>Timer pausieren</translation>
    </message>
    <message>
        <source>Holds it where it is.</source>
        <translation>Hält ihn an, wo er gerade steht.</translation>
    </message>
    <message>
        <source>Resume a timer</source>
        <translation>Timer fortsetzen</translation>
    </message>
    <message>
        <source>Goes on from where it was paused.</source>
        <translation>Macht dort weiter, wo er pausiert wurde.</translation>
    </message>
    <message>
        <source>Reset a timer</source>
        <translation>Timer zurücksetzen</translation>
    </message>
    <message>
        <source>Stops it at its full length.</source>
        <translation>Stoppt ihn und stellt die volle Dauer ein.</translation>
    </message>
    <message>
        <source>Whether the timer is counting down</source>
        <translation>Ob der Timer läuft</translation>
    </message>
    <message>
        <source>Whether the timer ran out, until it is used again</source>
        <translation>Ob der Timer abgelaufen ist, bis zur nächsten Nutzung</translation>
    </message>
    <message>
        <source>The timer&apos;s full length</source>
        <translation>Die volle Dauer des Timers</translation>
    </message>
    <message>
        <source>The timer&apos;s time left as of its last change</source>
        <translation>Die Restzeit des Timers bei seiner letzten Änderung</translation>
    </message>
    <message>
        <source>The timer&apos;s time left now, for a countdown on a key</source>
        <translation>Die aktuelle Restzeit des Timers, für einen Countdown auf einer Taste</translation>
    </message>
    <message>
        <source>When the timer runs out, from 1970; 0 unless it runs</source>
        <translation>Wann der Timer abläuft, ab 1970 gezählt; 0, wenn er nicht läuft</translation>
    </message>
    <message>
        <source>A timer has run out.</source>
        <translation>Ein Timer ist abgelaufen.</translation>
    </message>
    <message>
        <source>There may be %1 timers.</source>
        <translation>Es darf höchstens %1 Timer geben.</translation>
    </message>
    <message>
        <source>The argument %1 must not hold a NUL character, as %2 does.</source>
        <translation>Das Argument %1 darf kein NUL-Zeichen enthalten, %2 enthält aber eines.</translation>
    </message>
    <message>
        <source>The argument %1 takes a number, not %2.</source>
        <translation>Das Argument %1 erwartet eine Zahl, nicht %2.</translation>
    </message>
    <message>
        <source>The argument %1 takes a number from %2 to %3, not %4.</source>
        <translation>Das Argument %1 erwartet eine Zahl von %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>The argument %1 takes true or false, not %2.</source>
        <translation>Das Argument %1 erwartet true oder false, nicht %2.</translation>
    </message>
    <message>
        <source>The argument %1 has no choice %2.</source>
        <translation>Für das Argument %1 steht %2 nicht zur Auswahl.</translation>
    </message>
    <message>
        <source>The argument %1 takes a list or an object written as JSON text, not %2.</source>
        <translation>Das Argument %1 erwartet eine Liste oder ein Objekt als JSON-Text, nicht %2.</translation>
    </message>
    <message>
        <source>The action %1 has no argument %2.</source>
        <translation>Die Aktion %1 hat kein Argument %2.</translation>
    </message>
    <message>
        <source>The action %1 needs the argument %2.</source>
        <translation>Die Aktion %1 braucht das Argument %2.</translation>
    </message>
    <message>
        <source>There is no plugin %1.</source>
        <translation>Es gibt kein Plugin %1.</translation>
    </message>
    <message>
        <source>The plugin %1 is not connected.</source>
        <translation>Das Plugin %1 ist nicht verbunden.</translation>
    </message>
    <message>
        <source>The plugin %1 has no action %2.</source>
        <translation>Das Plugin %1 hat keine Aktion %2.</translation>
    </message>
    <message>
        <source>Cannot add to %1, which is not a number.</source>
        <translation>Zu %1 lässt sich nichts addieren, da es keine Zahl ist.</translation>
    </message>
    <message>
        <source>The sum is too large for %1.</source>
        <translation>Die Summe ist zu groß für %1.</translation>
    </message>
    <message>
        <source>Cannot toggle %1, which is not on or off.</source>
        <translation>%1 lässt sich nicht umschalten, da es weder an noch aus ist.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The variable, with or without its vars. prefix.</source>
        <translation>Die Variable, mit oder ohne das Präfix vars. davor.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Your own values, kept across restarts.</source>
        <translation>Deine eigenen Werte. Sie bleiben nach einem Neustart erhalten.</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Gives a variable a value, creating it if need be.</source>
        <translation>Gibt einer Variablen einen Wert und legt sie bei Bedarf an.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Read as on, off, true, false or a number if it is one, unless the variable already holds text.</source>
        <translation>Wird wenn möglich als on, off, true, false oder Zahl gelesen, außer die Variable enthält schon Text.</translation>
    </message>
    <message>
        <source>Add to a number</source>
        <translation>Zu Zahl addieren</translation>
    </message>
    <message>
        <source>Adds to a variable. A new one starts at 0.</source>
        <translation>Addiert zu einer Variablen. Eine neue beginnt bei 0.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Negative to subtract.</source>
        <translation>Negativ, um zu subtrahieren.</translation>
    </message>
    <message>
        <source>Toggle a variable</source>
        <translation>Variable umschalten</translation>
    </message>
    <message>
        <source>Turns a variable on or off. A new one turns on.</source>
        <translation>Schaltet eine Variable ein oder aus. Eine neue wird eingeschaltet.</translation>
    </message>
    <message>
        <source>%1 cannot be set. Only variables whose names start with &quot;vars.&quot; can.</source>
        <translation>%1 lässt sich nicht setzen. Das geht nur bei Variablen, deren Name mit &quot;vars.&quot; beginnt.</translation>
    </message>
    <message>
        <source>%1 is not a variable&apos;s name. After &quot;vars.&quot; use up to %2 of A-Z, a-z, 0-9, &quot;_&quot; and &quot;-&quot;, with single dots between words.</source>
        <translation>%1 ist kein Variablenname. Verwende nach &quot;vars.&quot; bis zu %2 Zeichen aus A-Z, a-z, 0-9, &quot;_&quot; und &quot;-&quot;, mit einzelnen Punkten zwischen den Wörtern.</translation>
    </message>
    <message>
        <source>The variable %1 holds a number, so it cannot take %2.</source>
        <translation>Die Variable %1 enthält eine Zahl und kann daher %2 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The variable %1 is on or off, so it cannot take %2.</source>
        <translation>Die Variable %1 ist an oder aus und kann daher %2 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>A variable may hold %1 characters.</source>
        <translation>Eine Variable darf höchstens %1 Zeichen enthalten.</translation>
    </message>
    <message>
        <source>There may be %1 variables.</source>
        <translation>Es darf höchstens %1 Variablen geben.</translation>
    </message>
    <message>
        <source>There is no automation with the id %1.</source>
        <translation>Es gibt keine Automation mit der ID %1.</translation>
    </message>
    <message>
        <source>The automations&apos; JSON may have %1 bytes.</source>
        <translation>Das JSON der Automationen darf höchstens %1 Bytes groß sein.</translation>
    </message>
    <message>
        <source>There may be %1 automations.</source>
        <translation>Es darf höchstens %1 Automationen geben.</translation>
    </message>
    <message>
        <source>There are two automations with the id %1.</source>
        <translation>Es gibt zwei Automationen mit der ID %1.</translation>
    </message>
    <message>
        <source>A deck needs a profile, and each profile at least one page.</source>
        <translation>Ein Deck braucht ein Profil und jedes Profil mindestens eine Seite.</translation>
    </message>
    <message>
        <source>There are two widgets with the id %1.</source>
        <translation>Es gibt zwei Tasten mit der ID %1.</translation>
    </message>
    <message>
        <source>There are two profiles with the id %1.</source>
        <translation>Es gibt zwei Profile mit der ID %1.</translation>
    </message>
    <message>
        <source>There are two pages with the id %1.</source>
        <translation>Es gibt zwei Seiten mit der ID %1.</translation>
    </message>
    <message>
        <source>There is no widget with the id %1.</source>
        <translation>Es gibt keine Taste mit der ID %1.</translation>
    </message>
    <message>
        <source>There is no profile with the id %1.</source>
        <translation>Es gibt kein Profil mit der ID %1.</translation>
    </message>
    <message>
        <source>There is no page with the id %1.</source>
        <translation>Es gibt keine Seite mit der ID %1.</translation>
    </message>
    <message>
        <source>A page may follow %1 applications.</source>
        <translation>Eine Seite darf höchstens %1 Anwendungen folgen.</translation>
    </message>
    <message>
        <source>%1 is not a JSON Pointer. Write it like &quot;/profiles/0/pages/0&quot;, or leave it empty for the whole deck.</source>
        <translation>%1 ist kein JSON Pointer. Schreibe ihn wie &quot;/profiles/0/pages/0&quot; oder lass ihn für das ganze Deck leer.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Bei %1 gibt es nichts.</translation>
    </message>
    <message>
        <source>The part %1 is missing.</source>
        <translation>Der Teil %1 fehlt.</translation>
    </message>
    <message>
        <source>The saved deck cannot be read. See the %1 %2. %3</source>
        <translation>Das gespeicherte Deck ist nicht lesbar. Siehe %1 %2. %3</translation>
    </message>
    <message>
        <source>The saved deck cannot be read. Its list of profiles is missing.</source>
        <translation>Das gespeicherte Deck ist nicht lesbar. Seine Profilliste fehlt.</translation>
    </message>
    <message>
        <source>That entry of the history cannot be read. %1</source>
        <translation>Dieser Eintrag im Verlauf ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Welcome aboard</source>
        <translation>Willkommen an Bord</translation>
    </message>
    <message>
        <source>Focus timer</source>
        <translation>Fokus-Timer</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>On air</source>
        <translation>Auf Sendung</translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation>Zieh mich</translation>
    </message>
    <message>
        <source>Edit makes this deck your own</source>
        <translation>„Bearbeiten“ macht es zu deinem Deck</translation>
    </message>
    <message>
        <source>Float keeps it over other programs</source>
        <translation>„Schweben“ hält es im Vordergrund</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The widget %1 would lie outside the grid of %2 columns and %3 rows.</source>
        <translation>Die Taste %1 läge außerhalb des Rasters aus %2 Spalten und %3 Zeilen.</translation>
    </message>
    <message>
        <source>The widget %1 would overlap another widget, %2.</source>
        <translation>Die Taste %1 würde sich mit der Taste %2 überschneiden.</translation>
    </message>
    <message>
        <source>It fits at col %1, row %2.</source>
        <translation>Sie passt bei col %1, row %2.</translation>
    </message>
    <message>
        <source>The page %1 has no free space for a widget of %2 by %3 cells.</source>
        <translation>Die Seite %1 hat keinen Platz für eine Taste von %2 mal %3 Feldern.</translation>
    </message>
    <message>
        <source>An id has up to %1 characters, none of them invisible.</source>
        <translation>Eine ID hat bis zu %1 Zeichen, von denen keines unsichtbar sein darf.</translation>
    </message>
    <message>
        <source>A name may have %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The event %1 has no field %2.</source>
        <translation>Das Ereignis %1 hat kein Feld %2.</translation>
    </message>
    <message>
        <source>The plugin %1 has no event %2.</source>
        <translation>Das Plugin %1 hat kein Ereignis %2.</translation>
    </message>
    <message>
        <source>%1 is a secret argument, so the deck must not give it.</source>
        <translation>%1 ist ein geheimes Argument und darf daher nicht im Deck stehen.</translation>
    </message>
    <message>
        <source>The secret %1 is not set. Enter it in Quarterdeck under Setup &gt; Secrets.</source>
        <translation>Das Geheimnis %1 ist nicht gesetzt. Gib es in Quarterdeck unter Einrichtung &gt; Geheimnisse ein.</translation>
    </message>
    <message>
        <source>It holds no deck.</source>
        <translation>Die Datei enthält kein Deck.</translation>
    </message>
    <message>
        <source>This is the backup of %1; later changes are missing.</source>
        <translation>Dies ist die Sicherung mit Stand %1; spätere Änderungen fehlen.</translation>
    </message>
    <message>
        <source>There was no good backup, so Quarterdeck has started afresh.</source>
        <translation>Es gab keine brauchbare Sicherung, daher hat Quarterdeck neu angefangen.</translation>
    </message>
    <message>
        <source>Your keys and automations were rescued from it. The history is lost, and the latest variables, tokens and secrets may be missing.</source>
        <translation>Deine Tasten und Automationen wurden daraus gerettet. Der Verlauf ist verloren, und die neuesten Variablen, Tokens und Geheimnisse fehlen womöglich.</translation>
    </message>
    <message>
        <source>The saved deck was damaged. %1 The damaged file is kept in %2.</source>
        <translation>Das gespeicherte Deck war beschädigt. %1 Die beschädigte Datei liegt in %2.</translation>
    </message>
    <message>
        <source>%1 is not a colour. Write it like &quot;#1e40af&quot;.</source>
        <translation>%1 ist keine Farbe. Schreibe sie wie &quot;#1e40af&quot;.</translation>
    </message>
    <message>
        <source>There are two looks with the id %1.</source>
        <translation>Es gibt zwei Darstellungen mit der ID %1.</translation>
    </message>
    <message>
        <source>A widget may have %1 looks.</source>
        <translation>Eine Taste darf höchstens %1 Darstellungen haben.</translation>
    </message>
    <message>
        <source>A widget may have %1 cases and rules in all.</source>
        <translation>Eine Taste darf insgesamt höchstens %1 Fälle und Regeln haben.</translation>
    </message>
    <message>
        <source>This needs a variable to compare its value with, or else a when.</source>
        <translation>Hier fehlt eine Variable, mit der der Wert verglichen wird, oder ein when.</translation>
    </message>
    <message>
        <source>The flow and the path must lead to a doAction block of this widget.</source>
        <translation>Ablauf und Pfad müssen zu einem doAction-Block dieser Taste führen.</translation>
    </message>
    <message>
        <source>This gesture already has a look.</source>
        <translation>Diese Geste hat schon eine Darstellung.</translation>
    </message>
    <message>
        <source>States have at most one of variable, cycle, provider and gesture.</source>
        <translation>Zustände haben höchstens eines von variable, cycle, provider und gesture.</translation>
    </message>
    <message>
        <source>There must be looks to pick from.</source>
        <translation>Es muss Darstellungen zur Auswahl geben.</translation>
    </message>
    <message>
        <source>A deck may have %1 widgets and %2 pages.</source>
        <translation>Ein Deck darf höchstens %1 Tasten und %2 Seiten haben.</translation>
    </message>
    <message>
        <source>In the widget %1 at %2: %3</source>
        <translation>In der Taste %1 bei %2: %3</translation>
    </message>
    <message>
        <source>A slider&apos;s max must be above its min.</source>
        <translation>Das Maximum eines Reglers muss über seinem Minimum liegen.</translation>
    </message>
    <message>
        <source>A slider&apos;s step must be from 0 to the size of its range.</source>
        <translation>Die Schrittweite eines Reglers muss zwischen 0 und der Größe seines Bereichs liegen.</translation>
    </message>
    <message>
        <source>Only a widget of the type WIDGET_TYPE_SLIDER has a value.</source>
        <translation>Nur eine Taste vom Typ WIDGET_TYPE_SLIDER hat einen Wert.</translation>
    </message>
    <message>
        <source>The widget already has a flow for this; put all the blocks in it.</source>
        <translation>Die Taste hat dafür schon einen Ablauf; lege alle Blöcke dort ab.</translation>
    </message>
    <message>
        <source>A widget&apos;s JSON may have %1 bytes.</source>
        <translation>Das JSON einer Taste darf höchstens %1 Bytes groß sein.</translation>
    </message>
    <message>
        <source>There is no D-Bus to ask.</source>
        <translation>Es ist kein D-Bus erreichbar.</translation>
    </message>
    <message>
        <source>This desktop does not tell which application is in front. That needs X11.</source>
        <translation>Dieser Desktop verrät nicht, welche Anwendung im Vordergrund ist. Dafür ist X11 nötig.</translation>
    </message>
    <message>
        <source>That key has been removed meanwhile.</source>
        <translation>Diese Taste wurde inzwischen entfernt.</translation>
    </message>
    <message>
        <source>This page has no room for that. Add a page, or enlarge the grid.</source>
        <translation>Dafür ist auf dieser Seite kein Platz. Füge eine Seite hinzu oder vergrößere das Raster.</translation>
    </message>
    <message>
        <source>That step brings back a program launch, or something else that needs the user&apos;s approval, so only the user can take it, under History in Quarterdeck.</source>
        <translation>Dieser Schritt holt einen Programmstart oder etwas anderes zurück, dem der Benutzer zustimmen muss. Daher kann nur er ihn ausführen, in Quarterdeck unter „Verlauf“.</translation>
    </message>
    <message>
        <source>The deck is now rev %1, not %2.</source>
        <translation>Das Deck hat jetzt rev %1, nicht %2.</translation>
    </message>
    <message>
        <source>The automations are now automationsRev %1, not %2.</source>
        <translation>Die Automationen haben jetzt automationsRev %1, nicht %2.</translation>
    </message>
    <message>
        <source>%1 Read again, redo the change against what is there, and retry.</source>
        <translation>%1 Lies neu ein, wende die Änderung auf den aktuellen Stand an und versuche es erneut.</translation>
    </message>
    <message>
        <source>There is no window to ask in, so this needs --allow-launches:
%1
</source>
        <translation>Es gibt kein Fenster für eine Rückfrage, daher ist --allow-launches nötig:
%1
</translation>
    </message>
    <message>
        <source>The user must approve this, because it %1, and Quarterdeck has no window to ask in.</source>
        <translation>Der Benutzer muss dem zustimmen, weil es %1, und Quarterdeck hat kein Fenster für eine Rückfrage.</translation>
    </message>
    <message>
        <source>The change was not approved in time.</source>
        <translation>Der Änderung wurde nicht rechtzeitig zugestimmt.</translation>
    </message>
    <message>
        <source>The change was not approved: the user denied it.</source>
        <translation>Der Änderung wurde nicht zugestimmt: Der Benutzer hat sie abgelehnt.</translation>
    </message>
    <message>
        <source>The deck changed meanwhile, so that was not done.</source>
        <translation>Das Deck hat sich inzwischen geändert, daher wurde das nicht ausgeführt.</translation>
    </message>
    <message>
        <source>A page belongs in a profile&apos;s pages, and a widget in a page&apos;s widgets.</source>
        <translation>Eine Seite gehört in die pages eines Profils, eine Taste in die widgets einer Seite.</translation>
    </message>
    <message>
        <source>There is already a page with the id %1.</source>
        <translation>Es gibt schon eine Seite mit der ID %1.</translation>
    </message>
    <message>
        <source>Somebody else changed it at the same moment, so your change was not saved.</source>
        <translation>Jemand anderes hat das im selben Moment geändert, daher wurde deine Änderung nicht gespeichert.</translation>
    </message>
    <message>
        <source>That change is no longer in the history.</source>
        <translation>Diese Änderung ist nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>You cannot undo: there is no earlier change.</source>
        <translation>Rückgängig geht nicht: Es gibt keine frühere Änderung.</translation>
    </message>
    <message>
        <source>You cannot redo: nothing has been undone since the last edit.</source>
        <translation>Wiederholen geht nicht: Seit der letzten Änderung wurde nichts rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Another of your changes is waiting for the user. Wait for its answer, then retry.</source>
        <translation>Eine andere deiner Änderungen wartet auf den Benutzer. Warte die Antwort ab und versuche es dann erneut.</translation>
    </message>
    <message>
        <source>Your last changes were denied or withdrawn, so you cannot ask again for %1 s. Ask the user what they want instead.</source>
        <translation>Deine letzten Änderungen wurden abgelehnt oder zurückgezogen, daher kannst du erst in %1 s wieder anfragen. Frage stattdessen den Benutzer, was er möchte.</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>%1 geändert.</translation>
    </message>
    <message>
        <source>Moved %1.</source>
        <translation>%1 verschoben.</translation>
    </message>
    <message>
        <source>Renamed %1.</source>
        <translation>%1 umbenannt.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>the key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>the page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>the profile %1</source>
        <translation>Profil %1</translation>
    </message>
    <message>
        <source>the automation %1</source>
        <translation>Automation %1</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Saved with no change to any part.</source>
        <translation>Gespeichert, ohne dass sich etwas geändert hat.</translation>
    </message>
    <message>
        <source>A template or an expression may have %1 bytes.</source>
        <translation>Eine Vorlage oder ein Ausdruck darf höchstens %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation>ein Operator oder das Ende</translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation>ein Funktionsname</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>Es gibt keine Funktion %1.</translation>
    </message>
    <message>
        <source>Too few arguments: %1 needs %2 here.</source>
        <translation>Zu wenige Argumente: %1 braucht hier %2.</translation>
    </message>
    <message>
        <source>Too many arguments: %1 takes at most %2 here.</source>
        <translation>Zu viele Argumente: %1 nimmt hier höchstens %2.</translation>
    </message>
    <message>
        <source>An expression may be nested %1 deep.</source>
        <translation>Ein Ausdruck darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends.</source>
        <translation>Erwartet wurde %1, aber der Ausdruck endet.</translation>
    </message>
    <message>
        <source>Expected %1 at %2.</source>
        <translation>Erwartet wurde %1 bei %2.</translation>
    </message>
    <message>
        <source>A &quot;{{&quot; is not closed by &quot;}}&quot;.</source>
        <translation>Ein &quot;{{&quot; wird nicht mit &quot;}}&quot; geschlossen.</translation>
    </message>
    <message>
        <source>This must be text, a number, true or false.</source>
        <translation>Das muss Text, eine Zahl, true oder false sein.</translation>
    </message>
    <message>
        <source>Blocks and conditions may be nested %1 deep.</source>
        <translation>Blöcke und Bedingungen dürfen höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>A value is an object with one member, like {&quot;text&quot;: &quot;Live&quot;} or {&quot;number&quot;: 50}.</source>
        <translation>Ein Wert ist ein Objekt mit einem Feld, z. B. {&quot;text&quot;: &quot;Live&quot;} oder {&quot;number&quot;: 50}.</translation>
    </message>
    <message>
        <source>This takes a number, a variable or an input, like {&quot;number&quot;: 3}.</source>
        <translation>Hier wird eine Zahl, eine Variable oder eine Eingabe erwartet, z. B. {&quot;number&quot;: 3}.</translation>
    </message>
    <message>
        <source>This must be from 0 to %1.</source>
        <translation>Das muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>A condition is an object, like {&quot;kind&quot;: &quot;compare&quot;, &quot;left&quot;: {&quot;variable&quot;: &quot;vars.laps&quot;}, &quot;op&quot;: &quot;less&quot;, &quot;right&quot;: {&quot;number&quot;: 8}}.</source>
        <translation>Eine Bedingung ist ein Objekt, z. B. {&quot;kind&quot;: &quot;compare&quot;, &quot;left&quot;: {&quot;variable&quot;: &quot;vars.laps&quot;}, &quot;op&quot;: &quot;less&quot;, &quot;right&quot;: {&quot;number&quot;: 8}}.</translation>
    </message>
    <message>
        <source>A flow, or all automations together, may have %1 blocks.</source>
        <translation>Ein Ablauf darf höchstens %1 Blöcke haben, ebenso alle Automationen zusammen.</translation>
    </message>
    <message>
        <source>When the key is pressed</source>
        <translation>Beim Drücken der Taste</translation>
    </message>
    <message>
        <source>On a long press</source>
        <translation>Bei langem Drücken</translation>
    </message>
    <message>
        <source>On a double tap</source>
        <translation>Bei Doppeltippen</translation>
    </message>
    <message>
        <source>When the key goes down</source>
        <translation>Beim Herunterdrücken der Taste</translation>
    </message>
    <message>
        <source>When the key is let go</source>
        <translation>Beim Loslassen der Taste</translation>
    </message>
    <message>
        <source>When %1 announces %2</source>
        <translation>Wenn %1 das Ereignis %2 meldet</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>Täglich um %1</translation>
    </message>
    <message>
        <source>At %1 on %2</source>
        <translation>Um %1 am %2</translation>
    </message>
    <message>
        <source>When the slider moves</source>
        <translation>Beim Bewegen des Reglers</translation>
    </message>
    <message>
        <source>After a press of the key %1</source>
        <translation>Nach Drücken der Taste %1</translation>
    </message>
    <message>
        <source>When %1 changes</source>
        <translation>Bei Änderung von %1</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Auf Anfrage</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>automation %1</source>
        <translation>Automation %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Name from 1 to %1 variables.</source>
        <translation>Gib 1 bis %1 Variablen an.</translation>
    </message>
    <message>
        <source>%1 is not a day.</source>
        <translation>%1 ist kein Tag.</translation>
    </message>
    <message>
        <source>A schedule has either everySeconds or at.</source>
        <translation>Ein Zeitplan hat entweder everySeconds oder at.</translation>
    </message>
    <message>
        <source>Days go with at, not with everySeconds.</source>
        <translation>Tage gehören zu at, nicht zu everySeconds.</translation>
    </message>
    <message>
        <source>%1 is not a time. Write it like &quot;18:30&quot;.</source>
        <translation>%1 ist keine Uhrzeit. Schreibe sie wie &quot;18:30&quot;.</translation>
    </message>
    <message>
        <source>A trigger has exactly one of gesture, event and value.</source>
        <translation>Ein Auslöser hat genau eines von gesture, event und value.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>%1 (varies)</source>
        <translation>%1 (veränderlich)</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Wait, in ms</source>
        <translation>Warten, in ms</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Or else if</source>
        <translation>Sonst, wenn</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>End of if</source>
        <translation>Ende von Wenn</translation>
    </message>
    <message>
        <source>End of repeat</source>
        <translation>Ende der Wiederholung</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Steered by</source>
        <translation>Gesteuert von</translation>
    </message>
    <message>
        <source>%1 more steps</source>
        <translation>Weitere Schritte: %1</translation>
    </message>
    <message>
        <source>At present</source>
        <translation>Derzeit</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 bis %3</translation>
    </message>
    <message>
        <source>%1, and long afterwards, with nobody at the keyboard</source>
        <translation>%1 und noch lange danach, ohne dass jemand an der Tastatur sitzt</translation>
    </message>
    <message>
        <source>%1, with nobody at the keyboard</source>
        <translation>%1, ohne dass jemand an der Tastatur sitzt</translation>
    </message>
    <message>
        <source>%1 (turned off for now)</source>
        <translation>%1 (derzeit ausgeschaltet)</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Automation</source>
        <translation>Automation</translation>
    </message>
    <message>
        <source>This is too much for the user to review: what one change asks for may take %1 lines and %2 characters. Split it up.</source>
        <translation>Das ist zu viel, als dass der Benutzer es prüfen könnte: Die Anfrage zu einer Änderung darf höchstens %1 Zeilen und %2 Zeichen umfassen. Teile sie auf.</translation>
    </message>
    <message>
        <source>adds a program launch</source>
        <translation>einen Programmstart hinzufügt</translation>
    </message>
    <message>
        <source>types with nobody at the keyboard</source>
        <translation>tippt, ohne dass jemand an der Tastatur sitzt</translation>
    </message>
    <message>
        <source>attaches a stored secret</source>
        <translation>ein gespeichertes Geheimnis einbindet</translation>
    </message>
    <message>
        <source>changes a value that a launch, keystrokes or a secret depends on</source>
        <translation>einen Wert ändert, von dem ein Programmstart, Tastenanschläge oder ein Geheimnis abhängen</translation>
    </message>
    <message>
        <source>The key first waits</source>
        <translation>Die Taste wartet zuerst</translation>
    </message>
    <message>
        <source>Beware</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>What is launched depends on variables.</source>
        <translation>Was gestartet wird, hängt von Variablen ab.</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>A deck must not hold secrets. Take out %1, and enter it under Setup &gt; Secrets.</source>
        <translation>Ein Deck darf keine Geheimnisse enthalten. Entferne %1 und gib es unter Einrichtung &gt; Geheimnisse ein.</translation>
    </message>
    <message>
        <source>An agent cannot set secret arguments. Leave out %1: the user enters it under Setup &gt; Secrets.</source>
        <translation>Ein Agent kann keine geheimen Argumente setzen. Lass %1 weg: Der Benutzer gibt es unter Einrichtung &gt; Geheimnisse ein.</translation>
    </message>
    <message>
        <source>A launch that takes a value from a variable, an input or a {{template}} can only be added at the desktop. Use fixed text.</source>
        <translation>Ein Programmstart, der einen Wert aus einer Variablen, einer Eingabe oder einem {{template}} bezieht, lässt sich nur am Desktop hinzufügen. Verwende festen Text.</translation>
    </message>
    <message>
        <source>This changes what the %1 launches, so it can only be added at the desktop.</source>
        <translation>Das ändert, was die %1 startet, und lässt sich daher nur am Desktop hinzufügen.</translation>
    </message>
    <message>
        <source>A backup could not be made. %1</source>
        <translation>Es konnte keine Sicherung erstellt werden. %1</translation>
    </message>
    <message>
        <source>%1 Until then, start plugins with MACRO_DECK_PLUGIN_HOST_URL=http://127.0.0.1:%2.</source>
        <translation>%1 Starte Plugins bis dahin mit MACRO_DECK_PLUGIN_HOST_URL=http://127.0.0.1:%2.</translation>
    </message>
    <message>
        <source>The %1 failed. %2</source>
        <translation>Die %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>%1 Quarterdeck uses that port and the one after it.</source>
        <translation>%1 Quarterdeck verwendet diesen Port und den nächsten.</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>Ein anderes Programm verwendet ihn</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Choose another with %3.</source>
        <translation>Port %1 lässt sich nicht öffnen: %2. Wähle mit %3 einen anderen.</translation>
    </message>
    <message>
        <source>There is no Developer token with the id %1.</source>
        <translation>Es gibt kein Entwickler-Token mit der ID %1.</translation>
    </message>
    <message>
        <source>A token can expire after 1 to %1 days.</source>
        <translation>Ein Token kann nach 1 bis %1 Tagen ablaufen.</translation>
    </message>
    <message>
        <source>The token is already revoked.</source>
        <translation>Das Token ist schon widerrufen.</translation>
    </message>
    <message>
        <source>Revoke the token before deleting it.</source>
        <translation>Widerrufe das Token, bevor du es löschst.</translation>
    </message>
    <message>
        <source>The request comes from another user of this computer.</source>
        <translation>Die Anfrage kommt von einem anderen Benutzer dieses Computers.</translation>
    </message>
    <message>
        <source>The program that sent the request is not the one it claims to be.</source>
        <translation>Das Programm, das die Anfrage gesendet hat, ist nicht das, für das es sich ausgibt.</translation>
    </message>
    <message>
        <source>The process that sent the request is not the one it claims to be.</source>
        <translation>Der Prozess, der die Anfrage gesendet hat, ist nicht der, für den er sich ausgibt.</translation>
    </message>
    <message>
        <source>Delete the plugin&apos;s credentials.json and start it again, so that it pairs or enrols anew.</source>
        <translation>Lösche die credentials.json des Plugins und starte es erneut, damit es sich neu koppelt oder registriert.</translation>
    </message>
    <message>
        <source>Stop that plugin, or develop under another id.</source>
        <translation>Beende jenes Plugin oder entwickle unter einer anderen ID.</translation>
    </message>
    <message>
        <source>Start the plugin again, so that it makes a new request.</source>
        <translation>Starte das Plugin erneut, damit es eine neue Anfrage stellt.</translation>
    </message>
    <message>
        <source>Create a new Developer token, delete the plugin&apos;s credentials.json if it has one, and enrol again.</source>
        <translation>Erstelle ein neues Entwickler-Token, lösche die credentials.json des Plugins, falls vorhanden, und registriere es erneut.</translation>
    </message>
    <message>
        <source>Open a new session with POST /api/plugins/sessions, and use its token.</source>
        <translation>Öffne mit POST /api/plugins/sessions eine neue Sitzung und verwende ihr Token.</translation>
    </message>
    <message>
        <source>The caller is on another computer.</source>
        <translation>Der Aufrufer ist auf einem anderen Computer.</translation>
    </message>
    <message>
        <source>Run the plugin on this computer, and connect to 127.0.0.1.</source>
        <translation>Führe das Plugin auf diesem Computer aus und verbinde es mit 127.0.0.1.</translation>
    </message>
    <message>
        <source>The Host header does not name this computer.</source>
        <translation>Der Host-Header nennt nicht diesen Computer.</translation>
    </message>
    <message>
        <source>Use 127.0.0.1 or localhost in the host URL.</source>
        <translation>Verwende 127.0.0.1 oder localhost in der Host-URL.</translation>
    </message>
    <message>
        <source>The request looks like a web page&apos;s: it has an Origin or a cross-site Sec-Fetch-Site header.</source>
        <translation>Die Anfrage sieht aus wie die einer Webseite: Sie hat einen Origin-Header oder einen Sec-Fetch-Site-Header mit cross-site.</translation>
    </message>
    <message>
        <source>Leave those headers out. Some WebSocket libraries add Origin unless told not to.</source>
        <translation>Lass diese Header weg. Manche WebSocket-Bibliotheken fügen Origin hinzu, wenn man es nicht abschaltet.</translation>
    </message>
    <message>
        <source>Developer Mode is off.</source>
        <translation>Der Entwicklermodus ist aus.</translation>
    </message>
    <message>
        <source>Turn on Developer Mode. A plugin on an early SDK then needs restarting.</source>
        <translation>Schalte den Entwicklermodus ein. Ein Plugin mit einem frühen SDK muss danach neu gestartet werden.</translation>
    </message>
    <message>
        <source>The token belongs to a different session than the one in the path.</source>
        <translation>Das Token gehört zu einer anderen Sitzung als der im Pfad.</translation>
    </message>
    <message>
        <source>A plugin can end only its own, current session.</source>
        <translation>Ein Plugin kann nur seine eigene, aktuelle Sitzung beenden.</translation>
    </message>
    <message>
        <source>This id is already registered, and enrolling cannot replace a credential.</source>
        <translation>Diese ID ist schon registriert, und eine Registrierung per Token kann keine Zugangsdaten ersetzen.</translation>
    </message>
    <message>
        <source>Revoke its registration, under Credentials or through the admin API, or pair instead.</source>
        <translation>Widerrufe ihre Registrierung unter „Zugangsdaten“ oder über die Admin-API, oder nutze stattdessen die Kopplung.</translation>
    </message>
    <message>
        <source>There were five or more failed attempts.</source>
        <translation>Es gab fünf oder mehr Fehlversuche.</translation>
    </message>
    <message>
        <source>Fix the earlier refusal, then wait as long as Retry-After says.</source>
        <translation>Behebe den Grund der früheren Ablehnung und warte dann so lange, wie Retry-After angibt.</translation>
    </message>
    <message>
        <source>A pairing request for this id is still open.</source>
        <translation>Eine Kopplungsanfrage für diese ID ist noch offen.</translation>
    </message>
    <message>
        <source>Deny its prompt, or wait up to two minutes for it to expire.</source>
        <translation>Lehne ihre Rückfrage ab oder warte bis zu zwei Minuten, bis sie abläuft.</translation>
    </message>
    <message>
        <source>Five pairing requests are already open.</source>
        <translation>Es sind schon fünf Kopplungsanfragen offen.</translation>
    </message>
    <message>
        <source>Answer their prompts, or wait for them to expire.</source>
        <translation>Beantworte ihre Rückfragen oder warte, bis sie ablaufen.</translation>
    </message>
    <message>
        <source>The pairing request is unknown, has expired or was already redeemed.</source>
        <translation>Die Kopplungsanfrage ist unbekannt, abgelaufen oder schon eingelöst.</translation>
    </message>
    <message>
        <source>Nobody has approved the pairing request yet.</source>
        <translation>Der Kopplungsanfrage hat noch niemand zugestimmt.</translation>
    </message>
    <message>
        <source>Poll until its status is approved, then redeem it.</source>
        <translation>Frage ihren Status ab, bis er approved lautet, und löse sie dann ein.</translation>
    </message>
    <message>
        <source>The pairing request was rejected.</source>
        <translation>Die Kopplungsanfrage wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Ask again and choose Allow. Without a window, use a Developer token.</source>
        <translation>Frage erneut an und wähle „Erlauben“. Verwende ohne Fenster ein Entwickler-Token.</translation>
    </message>
    <message>
        <source>The code verifier does not match the challenge.</source>
        <translation>Der Code-Verifier passt nicht zur Challenge.</translation>
    </message>
    <message>
        <source>The challenge must be the SHA-256 of the verifier&apos;s text, in base64url without padding.</source>
        <translation>Die Challenge muss der SHA-256 des Verifier-Texts sein, in base64url ohne Padding.</translation>
    </message>
    <message>
        <source>Developer Mode was off when the pairing request was redeemed.</source>
        <translation>Der Entwicklermodus war aus, als die Kopplungsanfrage eingelöst wurde.</translation>
    </message>
    <message>
        <source>Turn on Developer Mode and start the plugin again.</source>
        <translation>Schalte den Entwicklermodus ein und starte das Plugin erneut.</translation>
    </message>
    <message>
        <source>Another plugin registered this id after the pairing request was made.</source>
        <translation>Ein anderes Plugin hat diese ID registriert, nachdem die Kopplungsanfrage gestellt wurde.</translation>
    </message>
    <message>
        <source>Start the plugin again, and confirm the replacement in the prompt.</source>
        <translation>Starte das Plugin erneut und bestätige das Ersetzen in der Rückfrage.</translation>
    </message>
    <message>
        <source>The X-MacroDeck-Enrollment-Token header is missing.</source>
        <translation>Der Header X-MacroDeck-Enrollment-Token fehlt.</translation>
    </message>
    <message>
        <source>Set MACRO_DECK_PLUGIN_ENROLLMENT_TOKEN to a Developer token.</source>
        <translation>Setze MACRO_DECK_PLUGIN_ENROLLMENT_TOKEN auf ein Entwickler-Token.</translation>
    </message>
    <message>
        <source>The Developer token is not one of this Quarterdeck&apos;s.</source>
        <translation>Das Entwickler-Token stammt nicht von diesem Quarterdeck.</translation>
    </message>
    <message>
        <source>Copy the token again in full, or create a new one.</source>
        <translation>Kopiere das Token noch einmal vollständig oder erstelle ein neues.</translation>
    </message>
    <message>
        <source>The Developer token has expired.</source>
        <translation>Das Entwickler-Token ist abgelaufen.</translation>
    </message>
    <message>
        <source>The Developer token was revoked.</source>
        <translation>Das Entwickler-Token wurde widerrufen.</translation>
    </message>
    <message>
        <source>The plugin&apos;s id or secret is missing.</source>
        <translation>Die ID oder das Geheimnis des Plugins fehlt.</translation>
    </message>
    <message>
        <source>Send both the X-MacroDeck-Plugin-Id and the X-MacroDeck-Plugin-Secret header.</source>
        <translation>Sende die beiden Header X-MacroDeck-Plugin-Id und X-MacroDeck-Plugin-Secret.</translation>
    </message>
    <message>
        <source>No plugin is registered with this id.</source>
        <translation>Mit dieser ID ist kein Plugin registriert.</translation>
    </message>
    <message>
        <source>The secret is not the one registered for this id.</source>
        <translation>Das Geheimnis ist nicht das für diese ID registrierte.</translation>
    </message>
    <message>
        <source>Delete the plugin&apos;s credentials.json and pair again. To enrol instead, revoke its registration first.</source>
        <translation>Lösche die credentials.json des Plugins und kopple es erneut. Um es stattdessen per Token zu registrieren, widerrufe zuerst seine Registrierung.</translation>
    </message>
    <message>
        <source>The plugin&apos;s registration was revoked.</source>
        <translation>Die Registrierung des Plugins wurde widerrufen.</translation>
    </message>
    <message>
        <source>The launch token went unused for two minutes.</source>
        <translation>Das Start-Token blieb zwei Minuten lang unbenutzt.</translation>
    </message>
    <message>
        <source>Restart the plugin. It must open its session sooner.</source>
        <translation>Starte das Plugin neu. Es muss seine Sitzung früher öffnen.</translation>
    </message>
    <message>
        <source>The launch token&apos;s session is still connected.</source>
        <translation>Die Sitzung des Start-Tokens ist noch verbunden.</translation>
    </message>
    <message>
        <source>Close that connection before opening another session.</source>
        <translation>Schließe diese Verbindung, bevor du eine weitere Sitzung öffnest.</translation>
    </message>
    <message>
        <source>Quarterdeck launched a plugin with this id, and this is not its launch token.</source>
        <translation>Quarterdeck hat ein Plugin mit dieser ID gestartet, und dies ist nicht sein Start-Token.</translation>
    </message>
    <message>
        <source>There is no bearer token in the Authorization header.</source>
        <translation>Im Authorization-Header steht kein Bearer-Token.</translation>
    </message>
    <message>
        <source>Send the session token there. A cookie or the query string does not count.</source>
        <translation>Sende das Sitzungstoken dort. Ein Cookie oder der Query-String zählt nicht.</translation>
    </message>
    <message>
        <source>The token belongs to no session: it was ended or replaced, or Quarterdeck restarted.</source>
        <translation>Das Token gehört zu keiner Sitzung: Sie wurde beendet oder ersetzt, oder Quarterdeck wurde neu gestartet.</translation>
    </message>
    <message>
        <source>The session token is more than 15 minutes old.</source>
        <translation>Das Sitzungstoken ist älter als 15 Minuten.</translation>
    </message>
    <message>
        <source>This route needs the admin token.</source>
        <translation>Diese Route braucht das Admin-Token.</translation>
    </message>
    <message>
        <source>Send the adminToken from runtime.json as the bearer token.</source>
        <translation>Sende das adminToken aus runtime.json als Bearer-Token.</translation>
    </message>
    <message>
        <source>(unreadable)</source>
        <translation>(nicht lesbar)</translation>
    </message>
    <message>
        <source>The first message must be session.hello.</source>
        <translation>Die erste Nachricht muss session.hello sein.</translation>
    </message>
    <message>
        <source>There are too many.</source>
        <translation>Es sind zu viele.</translation>
    </message>
    <message>
        <source>A message may have %1 bytes.</source>
        <translation>Eine Nachricht darf höchstens %1 Bytes groß sein.</translation>
    </message>
    <message>
        <source>This may have %1 characters.</source>
        <translation>Das darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A message has a payload or an error, not both.</source>
        <translation>Eine Nachricht hat entweder payload oder error, nicht beides.</translation>
    </message>
    <message>
        <source>This is not a kind of capability.</source>
        <translation>Diese Art von Fähigkeit gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no version of this kind in common.</source>
        <translation>Für diese Art gibt es keine gemeinsame Version.</translation>
    </message>
    <message>
        <source>These set each other off in a loop, which was stopped after %1 rounds: %2.</source>
        <translation>Diese lösen sich gegenseitig in einer Schleife aus, die nach %1 Runden gestoppt wurde: %2.</translation>
    </message>
    <message>
        <source>Cannot check %1: %2</source>
        <translation>%1 lässt sich nicht prüfen: %2</translation>
    </message>
    <message>
        <source>one side is of the kind %1 and the other of the kind %2.</source>
        <translation>Eine Seite ist von der Art %1, die andere von der Art %2.</translation>
    </message>
    <message>
        <source>only text contains anything.</source>
        <translation>Nur Text kann etwas enthalten.</translation>
    </message>
    <message>
        <source>only numbers are greater or less.</source>
        <translation>Nur Zahlen können größer oder kleiner sein.</translation>
    </message>
    <message>
        <source>It was stopped after %1 steps, the most that a run may take.</source>
        <translation>Der Lauf wurde nach %1 Schritten gestoppt; mehr sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>It was stopped after reading %1 characters, the most that a run may.</source>
        <translation>Der Lauf wurde nach %1 gelesenen Zeichen gestoppt; mehr sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>A template may handle %1 characters.</source>
        <translation>Eine Vorlage darf höchstens %1 Zeichen verarbeiten.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>%1 must be a number of 0 or more, but is %2.</source>
        <translation>%1 muss eine Zahl ab 0 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>%1 is %2, and may be at most %3 here.</source>
        <translation>%1 ist %2, darf hier aber höchstens %3 sein.</translation>
    </message>
    <message>
        <source>The slider is gone.</source>
        <translation>Den Regler gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>It did not start, because it is already running %1 times.</source>
        <translation>Der Ablauf wurde nicht gestartet, weil er schon %1-mal läuft.</translation>
    </message>
    <message>
        <source>Nothing was typed, because earlier steps took more than %1 since the press.</source>
        <translation>Es wurde nichts getippt, weil frühere Schritte seit dem Drücken länger als %1 gedauert haben.</translation>
    </message>
    <message>
        <source>With nobody at the keyboard, the deck launches at most %1 programs at once, and then one a second.</source>
        <translation>Wenn niemand an der Tastatur sitzt, startet das Deck höchstens %1 Programme auf einmal und danach eines pro Sekunde.</translation>
    </message>
    <message>
        <source>The plugin reported an error, which is not shown because it may quote a secret.</source>
        <translation>Das Plugin hat einen Fehler gemeldet. Er wird nicht angezeigt, weil er ein Geheimnis enthalten könnte.</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 hat keinen Wert</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>Wenn %1: %2</translation>
    </message>
    <message>
        <source>%1 reported %2</source>
        <translation>%1 meldete %2</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation>%1 warten</translation>
    </message>
    <message>
        <source>Repeat %1 ×</source>
        <translation>%1 × wiederholen</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>The automation %1 is turned off.</source>
        <translation>Die Automation %1 ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>It was changed, turned off or removed while it ran.</source>
        <translation>Sie wurde während des Laufs geändert, ausgeschaltet oder entfernt.</translation>
    </message>
    <message>
        <source>The session bus does not answer.</source>
        <translation>Der Sitzungsbus antwortet nicht.</translation>
    </message>
    <message>
        <source>If the key is lost for good, forget every secret under Setup &gt; Secrets and enter them again.</source>
        <translation>Ist der Schlüssel endgültig verloren, wähle unter Einrichtung &gt; Geheimnisse für jedes Geheimnis „Vergessen“ und gib alle neu ein.</translation>
    </message>
    <message>
        <source>The keychain has not answered. Unlock it, and try again.</source>
        <translation>Der Schlüsselbund hat nicht geantwortet. Entsperre ihn und versuche es erneut.</translation>
    </message>
    <message>
        <source>Cannot read %1, the key to your secrets. %2</source>
        <translation>%1, der Schlüssel zu deinen Geheimnissen, ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>The keychain did not give the key to your secrets (%1). Unlock it and try again, or restart Quarterdeck. %2</source>
        <translation>Der Schlüsselbund hat den Schlüssel zu deinen Geheimnissen nicht herausgegeben (%1). Entsperre ihn und versuche es erneut, oder starte Quarterdeck neu. %2</translation>
    </message>
    <message>
        <source>The keychain did not take the key to your secrets (%1). Unlock it, and try again.</source>
        <translation>Der Schlüsselbund hat den Schlüssel zu deinen Geheimnissen nicht angenommen (%1). Entsperre ihn und versuche es erneut.</translation>
    </message>
    <message>
        <source>The secrets were forgotten meanwhile. Try again.</source>
        <translation>Die Geheimnisse wurden inzwischen gelöscht. Versuche es erneut.</translation>
    </message>
    <message>
        <source>A secret has 1 to %1 characters.</source>
        <translation>Ein Geheimnis hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>The key to your secrets is damaged.</source>
        <translation>Der Schlüssel zu deinen Geheimnissen ist beschädigt.</translation>
    </message>
    <message>
        <source>No secret %1 is set.</source>
        <translation>Es ist kein Geheimnis %1 gesetzt.</translation>
    </message>
    <message>
        <source>A secret cannot be read. Enter it again under Setup &gt; Secrets.</source>
        <translation>Ein Geheimnis ist nicht lesbar. Gib es unter Einrichtung &gt; Geheimnisse neu ein.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Quarterdeck. It is untouched; update Quarterdeck to open it.</source>
        <translation>%1 wurde von einem neueren Quarterdeck gespeichert und bleibt unverändert. Aktualisiere Quarterdeck, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>%1 The change holds for now and will be saved with the next one; until then, a restart could undo it.</source>
        <translation>%1 Die Änderung gilt vorerst und wird mit der nächsten gespeichert; bis dahin könnte sie bei einem Neustart verloren gehen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Quarterdeck is already running on %1.</source>
        <translation>Quarterdeck läuft schon mit dem Ordner %1.</translation>
    </message>
    <message>
        <source>Quarterdeck is not running on %1. Start it, or name its folder with --data-dir.</source>
        <translation>Quarterdeck läuft nicht mit dem Ordner %1. Starte es oder gib seinen Ordner mit --data-dir an.</translation>
    </message>
    <message>
        <source>%1 is too large. A picture may have 8 MiB and 16 megapixels.</source>
        <translation>%1 ist zu groß. Ein Bild darf höchstens 8 MiB und 16 Megapixel haben.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2.</source>
        <translation>%1 lässt sich nicht als Bild lesen: %2.</translation>
    </message>
    <message>
        <source>This picture is damaged.</source>
        <translation>Dieses Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>This is no deck, profile or page: it has none of profiles, pages and widgets.</source>
        <translation>Das ist kein Deck, kein Profil und keine Seite: Es enthält weder profiles noch pages noch widgets.</translation>
    </message>
    <message>
        <source>A newer Quarterdeck made this file. Update to import it.</source>
        <translation>Diese Datei stammt von einem neueren Quarterdeck. Aktualisiere, um sie zu importieren.</translation>
    </message>
    <message>
        <source>Automations are imported with their deck, from a .quarterdeck file.</source>
        <translation>Automationen werden zusammen mit ihrem Deck aus einer .quarterdeck-Datei importiert.</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>Das ist keine Datei.</translation>
    </message>
    <message>
        <source>A file may have %1 MiB.</source>
        <translation>Eine Datei darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>Pictures left out, because they are not on this computer: %1.</source>
        <translation>Ausgelassene Bilder, die nicht auf diesem Computer sind: %1.</translation>
    </message>
    <message>
        <source>Plain JSON has no pictures or automations. A .quarterdeck file has both.</source>
        <translation>Reines JSON enthält weder Bilder noch Automationen. Eine .quarterdeck-Datei enthält beides.</translation>
    </message>
    <message>
        <source>A file of over %1 MiB could not be imported again. Export one profile or page at a time.</source>
        <translation>Eine Datei über %1 MiB ließe sich nicht wieder importieren. Exportiere Profile oder Seiten einzeln.</translation>
    </message>
    <message>
        <source>%1 has replaced the deck. Undo brings the earlier one back.</source>
        <translation>%1 hat das Deck ersetzt. „Rückgängig“ holt das frühere zurück.</translation>
    </message>
    <message>
        <source>The profile from %1 has been added.</source>
        <translation>Das Profil aus %1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>The page from %1 has been added.</source>
        <translation>Die Seite aus %1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Cannot import %1. %2 Nothing was changed.</source>
        <translation>%1 lässt sich nicht importieren. %2 Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>There are no steps to test.</source>
        <translation>Es gibt keine Schritte zum Testen.</translation>
    </message>
    <message>
        <source>The whole deck is as it was then.</source>
        <translation>Das ganze Deck ist wieder auf dem damaligen Stand.</translation>
    </message>
    <message>
        <source>The automations are as they were then.</source>
        <translation>Die Automationen sind wieder auf dem damaligen Stand.</translation>
    </message>
    <message>
        <source>The page %1 is deleted. Undo brings it back.</source>
        <translation>Die Seite %1 wurde gelöscht. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>The profile %1 is deleted. Undo brings it back.</source>
        <translation>Das Profil %1 wurde gelöscht. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Exported to %1. Secrets stay on this computer.</source>
        <translation>Nach %1 exportiert. Geheimnisse bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>%1 Some of it does not work here yet.</source>
        <translation>%1 Manches davon funktioniert hier noch nicht.</translation>
    </message>
    <message>
        <source>The clipboard holds no keys. Copy some first.</source>
        <translation>In der Zwischenablage sind keine Tasten. Kopiere zuerst welche.</translation>
    </message>
    <message>
        <source>This is a secret. Clear the field, and then enter it again.</source>
        <translation>Das ist ein Geheimnis. Leere das Feld und gib es dann neu ein.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Only if its %1 is</source>
        <translation>Nur wenn %1 gleich</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>There is nothing to choose from yet. Type a name.</source>
        <translation>Es gibt noch nichts zur Auswahl. Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation>Dafür ist kein Platz.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Plugin id</source>
        <translation>Plugin-ID</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>SDK version</source>
        <translation>SDK-Version</translation>
    </message>
    <message>
        <source>Came in on</source>
        <translation>Kam über</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>%1 is already the shortcut of %2.</source>
        <translation>%1 ist schon das Tastenkürzel für %2.</translation>
    </message>
    <message>
        <source>This was changed while you were editing it. Your change is not saved yet.</source>
        <translation>Das wurde geändert, während du es bearbeitet hast. Deine Änderung ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 removed this while you were editing it. Your change is not saved yet.</source>
        <translation>%1 hat das entfernt, während du es bearbeitet hast. Deine Änderung ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 changed this while you were editing it. Your change is not saved yet.</source>
        <translation>%1 hat das geändert, während du es bearbeitet hast. Deine Änderung ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>What you last typed for %1 was not valid, and is not saved.</source>
        <translation>Deine letzte Eingabe für %1 war ungültig und wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 is not a timer&apos;s name. Use up to 32 of A-Z, a-z, 0-9, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>%1 ist kein Timername. Verwende bis zu 32 Zeichen aus A-Z, a-z, 0-9, &quot;_&quot; und &quot;-&quot;.</translation>
    </message>
    <message>
        <source>It is older than its backup.</source>
        <translation>Sie ist älter als ihre Sicherung.</translation>
    </message>
    <message>
        <source>It goes to a page that was not in the file. Here that id is the page %1.</source>
        <translation>Sie führt zu einer Seite, die nicht in der Datei war. Hier gehört diese ID zur Seite %1.</translation>
    </message>
    <message>
        <source>What is saved is not what you saw, so nothing was run.</source>
        <translation>Gespeichert ist nicht das, was du gesehen hast. Daher wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Its keys need at least %1.</source>
        <translation>Die Tasten brauchen mindestens %1.</translation>
    </message>
    <message>
        <source>--allow-unsigned goes with plugin install, and --delete-data with plugin remove.</source>
        <translation>--allow-unsigned gehört zu plugin install, --delete-data zu plugin remove.</translation>
    </message>
    <message>
        <source>Install or update a package; takes --allow-unsigned</source>
        <translation>Ein Paket installieren oder aktualisieren; kennt --allow-unsigned</translation>
    </message>
    <message>
        <source>List the installed plugins, and why any is not running</source>
        <translation>Die installierten Plugins auflisten, und warum eines nicht läuft</translation>
    </message>
    <message>
        <source>Print its latest log lines</source>
        <translation>Seine neuesten Protokollzeilen ausgeben</translation>
    </message>
    <message>
        <source>Start it afresh and wait for it</source>
        <translation>Es neu starten und darauf warten</translation>
    </message>
    <message>
        <source>Run it whenever the deck runs</source>
        <translation>Es immer mit dem Deck starten</translation>
    </message>
    <message>
        <source>Stop it, and keep it stopped</source>
        <translation>Es beenden und nicht mehr starten</translation>
    </message>
    <message>
        <source>Uninstall it; takes --delete-data</source>
        <translation>Es deinstallieren; kennt --delete-data</translation>
    </message>
    <message>
        <source>(signed by %1)</source>
        <translation>(signiert von %1)</translation>
    </message>
    <message>
        <source>(development)</source>
        <translation>(in Entwicklung)</translation>
    </message>
    <message>
        <source>(unsigned)</source>
        <translation>(nicht signiert)</translation>
    </message>
    <message>
        <source>It has not been set up yet. Do that in the window, under Plugins.</source>
        <translation>Es ist noch nicht eingerichtet. Das geht im Fenster unter „Plugins“.</translation>
    </message>
    <message>
        <source>the plugin %1 was enabled.</source>
        <translation>Das Plugin %1 wurde aktiviert.</translation>
    </message>
    <message>
        <source>the plugin %1 was disabled.</source>
        <translation>Das Plugin %1 wurde deaktiviert.</translation>
    </message>
    <message>
        <source>the plugin %1 was removed.</source>
        <translation>Das Plugin %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>The slider has no variable, so it does not move when the value changes elsewhere. Its action suggests %1.</source>
        <translation>Der Regler hat keine Variable und bewegt sich deshalb nicht, wenn sich der Wert anderswo ändert. Seine Aktion empfiehlt %1.</translation>
    </message>
    <message>
        <source>In an expression a dash is a minus. Put the name in backticks: %1</source>
        <translation>In einem Ausdruck ist ein Bindestrich ein Minus. Setze den Namen in Backticks: %1</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8. The file must be JSON, saved as UTF-8.</source>
        <translation>Zeile %1 ist kein UTF-8. Die Datei muss JSON enthalten und als UTF-8 gespeichert sein.</translation>
    </message>
    <message>
        <source>The argument %1 takes a list, not %2.</source>
        <translation>Das Argument %1 erwartet eine Liste, nicht %2.</translation>
    </message>
    <message>
        <source>The argument %1 takes an object, not %2.</source>
        <translation>Das Argument %1 erwartet ein Objekt, nicht %2.</translation>
    </message>
    <message>
        <source>The plugin %1 is not installed.</source>
        <translation>Das Plugin %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>%1 is not an http or https address, so it is not opened.</source>
        <translation>%1 ist keine http- oder https-Adresse und wird deshalb nicht geöffnet.</translation>
    </message>
    <message>
        <source>Its %1 could not be described. %2</source>
        <translation>Die Beschreibung von %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>This key</source>
        <translation>Diese Taste</translation>
    </message>
    <message>
        <source>The plugin could not fix that.</source>
        <translation>Das Plugin konnte das nicht beheben.</translation>
    </message>
    <message>
        <source>Now playing</source>
        <translation>Aktueller Titel</translation>
    </message>
    <message>
        <source>Shows the track and its cover. A press plays or pauses it.</source>
        <translation>Zeigt den Titel und sein Cover. Ein Druck startet oder pausiert ihn.</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Schalten</translation>
    </message>
    <message>
        <source>On or off</source>
        <translation>Ein oder aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Set the volume</source>
        <translation>Lautstärke einstellen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Spulen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die Liste</translation>
    </message>
    <message>
        <source>The track</source>
        <translation>Der Titel</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Play a track or a playlist</source>
        <translation>Titel oder Playlist abspielen</translation>
    </message>
    <message>
        <source>A playlist</source>
        <translation>Eine Playlist</translation>
    </message>
    <message>
        <source>A track</source>
        <translation>Ein Titel</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Play on a device</source>
        <translation>Auf einem Gerät abspielen</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Wiedergabe starten</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>The player does not report its %1.</source>
        <translation>Der Player meldet %1 nicht.</translation>
    </message>
    <message>
        <source>Its artists</source>
        <translation>Seine Interpreten</translation>
    </message>
    <message>
        <source>Its album</source>
        <translation>Sein Album</translation>
    </message>
    <message>
        <source>Its cover, for a key&apos;s icon</source>
        <translation>Sein Cover, als Symbol einer Taste</translation>
    </message>
    <message>
        <source>Whether it is playing</source>
        <translation>Ob er gerade spielt</translation>
    </message>
    <message>
        <source>How much has played</source>
        <translation>Wie viel schon gespielt wurde</translation>
    </message>
    <message>
        <source>How long the track is</source>
        <translation>Wie lang der Titel ist</translation>
    </message>
    <message>
        <source>The volume</source>
        <translation>Die Lautstärke</translation>
    </message>
    <message>
        <source>Whether it shuffles</source>
        <translation>Ob er zufällig wiedergibt</translation>
    </message>
    <message>
        <source>What it repeats</source>
        <translation>Was er wiederholt</translation>
    </message>
    <message>
        <source>The device that it plays on</source>
        <translation>Das Gerät, auf dem er spielt</translation>
    </message>
    <message>
        <source>Whether it works</source>
        <translation>Ob er funktioniert</translation>
    </message>
    <message>
        <source>It publishes more than %1 events a second. The rest are dropped.</source>
        <translation>Es sendet mehr als %1 Ereignisse pro Sekunde. Die übrigen werden verworfen.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Has the plugin change its variable %1.</source>
        <translation>Lässt das Plugin seine Variable %1 ändern.</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>einen Eintrag</translation>
    </message>
    <message>
        <source>Only %1 of its variables can be followed at once.</source>
        <translation>Nur %1 seiner Variablen lassen sich gleichzeitig verfolgen.</translation>
    </message>
    <message>
        <source>The plugin has no item %1.</source>
        <translation>Das Plugin hat keinen Eintrag %1.</translation>
    </message>
    <message>
        <source>Press a key of its own profile</source>
        <translation>Eine Taste seines eigenen Profils drücken</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>Der Ort</translation>
    </message>
    <message>
        <source>The temperature</source>
        <translation>Die Temperatur</translation>
    </message>
    <message>
        <source>The temperature that it feels like</source>
        <translation>Die gefühlte Temperatur</translation>
    </message>
    <message>
        <source>°C or °F</source>
        <translation>°C oder °F</translation>
    </message>
    <message>
        <source>The sky, such as Clear or Rain</source>
        <translation>Der Himmel, etwa Clear oder Rain</translation>
    </message>
    <message>
        <source>An icon for the sky</source>
        <translation>Ein Symbol für den Himmel</translation>
    </message>
    <message>
        <source>Whether the sun is up</source>
        <translation>Ob es Tag ist</translation>
    </message>
    <message>
        <source>The humidity</source>
        <translation>Die Luftfeuchtigkeit</translation>
    </message>
    <message>
        <source>The speed of the wind</source>
        <translation>Die Windgeschwindigkeit</translation>
    </message>
    <message>
        <source>%1, on day %2 from today</source>
        <translation>%1, an Tag %2 ab heute</translation>
    </message>
    <message>
        <source>The lowest temperature</source>
        <translation>Die Tiefsttemperatur</translation>
    </message>
    <message>
        <source>The highest temperature</source>
        <translation>Die Höchsttemperatur</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Shows the temperature and the sky. A press brings them up to date.</source>
        <translation>Zeigt die Temperatur und den Himmel. Ein Druck aktualisiert beides.</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>A plugin with this id is installed.</source>
        <translation>Ein Plugin mit dieser ID ist installiert.</translation>
    </message>
    <message>
        <source>The variable cannot take this value.</source>
        <translation>Die Variable kann diesen Wert nicht annehmen.</translation>
    </message>
    <message>
        <source>Use up to 128 of A-Z, a-z, 0-9, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>Verwende bis zu 128 Zeichen aus A-Z, a-z, 0-9, „_“ und „-“.</translation>
    </message>
    <message>
        <source>Another variable has this name.</source>
        <translation>Eine andere Variable hat diesen Namen.</translation>
    </message>
    <message>
        <source>The plugin has no such variable.</source>
        <translation>Das Plugin hat keine solche Variable.</translation>
    </message>
    <message>
        <source>There is no automation %1 that is on and runs only on request.</source>
        <translation>Es gibt keine Automation %1, die eingeschaltet ist und nur auf Anfrage läuft.</translation>
    </message>
    <message>
        <source>Only an action that is running can ask for a choice.</source>
        <translation>Nur eine laufende Aktion kann um eine Auswahl bitten.</translation>
    </message>
    <message>
        <source>There is no window or no player to choose with.</source>
        <translation>Es gibt kein Fenster oder keinen Player für die Auswahl.</translation>
    </message>
    <message>
        <source>A plugin cannot change %1, since the %2 launches, types or sends a secret by it.</source>
        <translation>Ein Plugin darf %1 nicht ändern, weil %2 abhängig davon ein Programm startet, tippt oder ein Geheimnis sendet.</translation>
    </message>
    <message>
        <source>A key has no variables of its own here.</source>
        <translation>Eine Taste hat hier keine eigenen Variablen.</translation>
    </message>
    <message>
        <source>A plugin may have %1 configurations of 1 MiB each.</source>
        <translation>Ein Plugin darf %1 Konfigurationen von je 1 MiB haben.</translation>
    </message>
    <message>
        <source>A configuration may have %1 secrets.</source>
        <translation>Eine Konfiguration darf %1 Geheimnisse haben.</translation>
    </message>
    <message>
        <source>The plugin has no configuration %1.</source>
        <translation>Das Plugin hat keine Konfiguration %1.</translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation>%1 konnte nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>The argument %1 may have %2 characters.</source>
        <translation>Das Argument %1 darf %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>The argument %1 must match %2.</source>
        <translation>Das Argument %1 muss zu %2 passen.</translation>
    </message>
    <message>
        <source>The argument %1 takes %2, not %3.</source>
        <translation>Das Argument %1 erwartet %2, nicht %3.</translation>
    </message>
    <message>
        <source>a colour such as #1e40af</source>
        <translation>eine Farbe wie #1e40af</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>Hold a key</source>
        <translation>Taste halten</translation>
    </message>
    <message>
        <source>Let go of a key</source>
        <translation>Taste loslassen</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Zusatztasten</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>a date and time such as 2030-01-31 18:00</source>
        <translation>ein Datum mit Uhrzeit wie 2030-01-31 18:00</translation>
    </message>
    <message>
        <source>an IP address</source>
        <translation>eine IP-Adresse</translation>
    </message>
    <message>
        <source>{field} is required.</source>
        <translation>{field} ist erforderlich.</translation>
    </message>
    <message>
        <source>This value is not valid.</source>
        <translation>Dieser Wert ist ungültig.</translation>
    </message>
    <message>
        <source>Quarterdeck is quitting.</source>
        <translation>Quarterdeck wird beendet.</translation>
    </message>
    <message>
        <source>It holds more than %1 files and folders.</source>
        <translation>Es enthält mehr als %1 Dateien und Ordner.</translation>
    </message>
    <message>
        <source>%1 is a link or a device, not a file.</source>
        <translation>%1 ist eine Verknüpfung oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>It holds %1 twice.</source>
        <translation>Es enthält %1 doppelt.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked: %2.</source>
        <translation>%1 lässt sich nicht entpacken: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB.</source>
        <translation>%1 ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MiB.</source>
        <translation>Entpackt ist es größer als %1 MiB.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size.</source>
        <translation>Entpackt ist es mehr als %1-mal so groß.</translation>
    </message>
    <message>
        <source>There is no such file, or you may not read it.</source>
        <translation>Die Datei gibt es nicht, oder du darfst sie nicht lesen.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Es ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>It is not a ZIP archive, or not all of one. Download it again.</source>
        <translation>Es ist kein ZIP-Archiv oder ein unvollständiges. Lade es erneut herunter.</translation>
    </message>
    <message>
        <source>It needs the %1 %2, which is not on this computer. Install your system&apos;s package %3-runtime-%4, or get it from https://dotnet.microsoft.com/download/dotnet/%4, and then restart the plugin.</source>
        <translation>Es braucht %1 %2, was auf diesem Computer fehlt. Installiere das Paket %3-runtime-%4 deines Systems oder lade es von https://dotnet.microsoft.com/download/dotnet/%4 herunter, und starte dann das Plugin neu.</translation>
    </message>
    <message>
        <source>See its %1. %2</source>
        <translation>Siehe seine %1. %2</translation>
    </message>
    <message>
        <source>A plugin id is lowercase reverse-domain, like org.example.my-plugin.</source>
        <translation>Eine Plugin-ID ist eine umgekehrte Domain in Kleinbuchstaben, etwa org.example.my-plugin.</translation>
    </message>
    <message>
        <source>This must be a whole http or https address.</source>
        <translation>Das muss eine vollständige http- oder https-Adresse sein.</translation>
    </message>
    <message>
        <source>Write *, or comparisons joined by commas, like &gt;=1.2.0, &lt;2.0.0.</source>
        <translation>Schreibe * oder Vergleiche mit Kommas dazwischen, etwa &gt;=1.2.0, &lt;2.0.0.</translation>
    </message>
    <message>
        <source>This must be SelfContained or FrameworkDependent.</source>
        <translation>Das muss SelfContained oder FrameworkDependent sein.</translation>
    </message>
    <message>
        <source>A script cannot be an entrypoint.</source>
        <translation>Ein Skript kann kein Einstiegspunkt sein.</translation>
    </message>
    <message>
        <source>A FrameworkDependent entrypoint is a .dll, and no other kind is.</source>
        <translation>Ein Einstiegspunkt ist genau dann eine .dll, wenn er FrameworkDependent ist.</translation>
    </message>
    <message>
        <source>Write the major and minor version, like 10.0.</source>
        <translation>Schreibe Haupt- und Nebenversion, etwa 10.0.</translation>
    </message>
    <message>
        <source>Write sha256: and then 64 lowercase hex digits.</source>
        <translation>Schreibe sha256: und dann 64 Hexadezimalziffern in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The plugin needs protocol version %1, and Quarterdeck speaks up to %2.</source>
        <translation>Das Plugin braucht Protokollversion %1, und Quarterdeck spricht höchstens %2.</translation>
    </message>
    <message>
        <source>The plugin needs Macro Deck %1, and Quarterdeck stands in for %2.</source>
        <translation>Das Plugin braucht Macro Deck %1, und Quarterdeck vertritt %2.</translation>
    </message>
    <message>
        <source>A name has up to %1 characters, and no control characters.</source>
        <translation>Ein Name hat bis zu %1 Zeichen und keine Steuerzeichen.</translation>
    </message>
    <message>
        <source>Write a semantic version, like 1.4.0 or 2.0.0-beta.1.</source>
        <translation>Schreibe eine semantische Version, etwa 1.4.0 oder 2.0.0-beta.1.</translation>
    </message>
    <message>
        <source>This version of Quarterdeck reads only version 1.</source>
        <translation>Diese Version von Quarterdeck liest nur Version 1.</translation>
    </message>
    <message>
        <source>A plugin needs at least one entrypoint.</source>
        <translation>Ein Plugin braucht mindestens einen Einstiegspunkt.</translation>
    </message>
    <message>
        <source>It has %1, but the name must be in lowercase.</source>
        <translation>Es enthält %1, aber der Name muss kleingeschrieben sein.</translation>
    </message>
    <message>
        <source>It has %1, but that must be at the top. Pack the folder&apos;s contents, not the folder.</source>
        <translation>Es enthält %1, aber das muss ganz oben liegen. Packe den Inhalt des Ordners, nicht den Ordner.</translation>
    </message>
    <message>
        <source>It holds another archive, %1. Unpack it, and install that one.</source>
        <translation>Es enthält ein weiteres Archiv, %1. Entpacke es und installiere dieses.</translation>
    </message>
    <message>
        <source>It is not a plugin package.</source>
        <translation>Es ist kein Plugin-Paket.</translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation>%1 fehlt. %2</translation>
    </message>
    <message>
        <source>The path %1 has more than %2 characters or %3 parts.</source>
        <translation>Der Pfad %1 hat mehr als %2 Zeichen oder %3 Teile.</translation>
    </message>
    <message>
        <source>The path %1 leads out of the package.</source>
        <translation>Der Pfad %1 führt aus dem Paket hinaus.</translation>
    </message>
    <message>
        <source>The path %1 is not a name that every system allows.</source>
        <translation>Der Pfad %1 ist kein Name, den jedes System erlaubt.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1. Is the disk full?</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>Its files are not as they were installed. %1</source>
        <translation>Seine Dateien sind nicht mehr so wie bei der Installation. %1</translation>
    </message>
    <message>
        <source>The manifest is that of another plugin or version.</source>
        <translation>Das Manifest gehört zu einem anderen Plugin oder einer anderen Version.</translation>
    </message>
    <message>
        <source>It is no longer signed by %1.</source>
        <translation>Es ist nicht mehr von %1 signiert.</translation>
    </message>
    <message>
        <source>Offer variables</source>
        <translation>Variablen anbieten</translation>
    </message>
    <message>
        <source>Read and set your own variables</source>
        <translation>Deine eigenen Variablen lesen und setzen</translation>
    </message>
    <message>
        <source>Work with the values of variables</source>
        <translation>Mit den Werten von Variablen arbeiten</translation>
    </message>
    <message>
        <source>Keep its settings and passwords in Quarterdeck</source>
        <translation>Seine Einstellungen und Passwörter in Quarterdeck speichern</translation>
    </message>
    <message>
        <source>See your pages and switch between them</source>
        <translation>Deine Seiten sehen und zwischen ihnen wechseln</translation>
    </message>
    <message>
        <source>Run your scripts</source>
        <translation>Deine Skripte ausführen</translation>
    </message>
    <message>
        <source>Change how keys look</source>
        <translation>Das Aussehen von Tasten ändern</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>Benachrichtigungen anzeigen</translation>
    </message>
    <message>
        <source>Ask you questions while an action runs</source>
        <translation>Dir Fragen stellen, während eine Aktion läuft</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Geräte hinzufügen</translation>
    </message>
    <message>
        <source>Add layouts</source>
        <translation>Layouts hinzufügen</translation>
    </message>
    <message>
        <source>Add ways to show a page</source>
        <translation>Darstellungen für Seiten hinzufügen</translation>
    </message>
    <message>
        <source>Add kinds of widget</source>
        <translation>Arten von Widgets hinzufügen</translation>
    </message>
    <message>
        <source>See which of its events you use</source>
        <translation>Sehen, welche seiner Ereignisse du verwendest</translation>
    </message>
    <message>
        <source>Add screensavers</source>
        <translation>Bildschirmschoner hinzufügen</translation>
    </message>
    <message>
        <source>Control Android devices</source>
        <translation>Android-Geräte steuern</translation>
    </message>
    <message>
        <source>Exchange messages with other plugins</source>
        <translation>Nachrichten mit anderen Plugins austauschen</translation>
    </message>
    <message>
        <source>Show video streams</source>
        <translation>Videostreams anzeigen</translation>
    </message>
    <message>
        <source>Send events that can start your automations</source>
        <translation>Ereignisse senden, die deine Automationen starten können</translation>
    </message>
    <message>
        <source>Supply pictures</source>
        <translation>Bilder bereitstellen</translation>
    </message>
    <message>
        <source>Connect to the internet and your network</source>
        <translation>Sich mit dem Internet und deinem Netzwerk verbinden</translation>
    </message>
    <message>
        <source>Read and change your files</source>
        <translation>Deine Dateien lesen und ändern</translation>
    </message>
    <message>
        <source>Start other programs</source>
        <translation>Andere Programme starten</translation>
    </message>
    <message>
        <source>Use USB devices</source>
        <translation>USB-Geräte verwenden</translation>
    </message>
    <message>
        <source>Use %1, which Quarterdeck does not know</source>
        <translation>%1 verwenden, was Quarterdeck nicht kennt</translation>
    </message>
    <message>
        <source>This must be a date and time.</source>
        <translation>Das muss ein Datum mit Uhrzeit sein.</translation>
    </message>
    <message>
        <source>Write cert_ and then 32 lowercase hex digits.</source>
        <translation>Schreibe cert_ und dann 32 Hexadezimalziffern in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>A certificate has exactly one use.</source>
        <translation>Ein Zertifikat hat genau einen Verwendungszweck.</translation>
    </message>
    <message>
        <source>Its certificate&apos;s issuer is not one that Quarterdeck trusts.</source>
        <translation>Dem Aussteller seines Zertifikats vertraut Quarterdeck nicht.</translation>
    </message>
    <message>
        <source>Its certificate&apos;s issuer was not allowed to issue it.</source>
        <translation>Der Aussteller seines Zertifikats durfte es nicht ausstellen.</translation>
    </message>
    <message>
        <source>Its signature is not valid. %1</source>
        <translation>Seine Signatur ist ungültig. %1</translation>
    </message>
    <message>
        <source>It is made with %1, not ed25519.</source>
        <translation>Sie wurde mit %1 erstellt, nicht mit ed25519.</translation>
    </message>
    <message>
        <source>Its certificate does not come from anyone that Quarterdeck trusts.</source>
        <translation>Sein Zertifikat stammt von niemandem, dem Quarterdeck vertraut.</translation>
    </message>
    <message>
        <source>Its certificate is not for signing packages.</source>
        <translation>Sein Zertifikat ist nicht zum Signieren von Paketen bestimmt.</translation>
    </message>
    <message>
        <source>It names another certificate than the one in the package.</source>
        <translation>Sie nennt ein anderes Zertifikat als das im Paket.</translation>
    </message>
    <message>
        <source>Its certificate was not valid on the date of signing.</source>
        <translation>Sein Zertifikat war am Tag der Signierung nicht gültig.</translation>
    </message>
    <message>
        <source>The package was changed after it was signed.</source>
        <translation>Das Paket wurde nach dem Signieren verändert.</translation>
    </message>
    <message>
        <source>It has no program for %1, only for %2. Ask its publisher for one.</source>
        <translation>Es enthält kein Programm für %1, nur für %2. Bitte den Herausgeber um eines.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 does not have the size and hash that the manifest lists.</source>
        <translation>%1 hat nicht die Größe und den Hash, die im Manifest stehen.</translation>
    </message>
    <message>
        <source>%1 is not listed in the manifest.</source>
        <translation>%1 steht nicht im Manifest.</translation>
    </message>
    <message>
        <source>It has not been set up yet.</source>
        <translation>Es ist noch nicht eingerichtet.</translation>
    </message>
    <message>
        <source>It connected.</source>
        <translation>Es hat sich verbunden.</translation>
    </message>
    <message>
        <source>It disconnected.</source>
        <translation>Es hat die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>%1 disconnected before it answered.</source>
        <translation>%1 hat die Verbindung vor der Antwort getrennt.</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 meldet: %2</translation>
    </message>
    <message>
        <source>%1 is too busy to take more calls.</source>
        <translation>%1 ist zu beschäftigt für weitere Aufrufe.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 hat nicht innerhalb von %2 s geantwortet.</translation>
    </message>
    <message>
        <source>Quarterdeck does not import other programs&apos; decks.</source>
        <translation>Quarterdeck importiert keine Decks anderer Programme.</translation>
    </message>
    <message>
        <source>Quarterdeck draws keys and forms itself, and not from a plugin&apos;s tree of views.</source>
        <translation>Quarterdeck zeichnet Tasten und Formulare selbst, nicht aus dem Ansichtsbaum eines Plugins.</translation>
    </message>
    <message>
        <source>The kind %1 must be declared once.</source>
        <translation>Die Art %1 darf nur einmal deklariert werden.</translation>
    </message>
    <message>
        <source>The id %1 must be unique, and written like play-pause.</source>
        <translation>Die ID %1 muss eindeutig und wie play-pause geschrieben sein.</translation>
    </message>
    <message>
        <source>You can close this page, and go back to Quarterdeck.</source>
        <translation>Du kannst diese Seite schließen und zu Quarterdeck zurückkehren.</translation>
    </message>
    <message>
        <source>The sign-in did not succeed: %1</source>
        <translation>Die Anmeldung ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Quarterdeck is not waiting for this sign-in. Start the set-up again.</source>
        <translation>Quarterdeck wartet nicht auf diese Anmeldung. Beginne die Einrichtung von vorn.</translation>
    </message>
    <message>
        <source>Version %1 of %2 is already installed. To install it afresh, remove it first; its data is kept.</source>
        <translation>Version %1 von %2 ist schon installiert. Um sie neu zu installieren, entferne sie zuerst; die Daten bleiben erhalten.</translation>
    </message>
    <message>
        <source>It is not signed, but the installed version is signed by %1. If you trust it all the same, remove that version first.</source>
        <translation>Es ist nicht signiert, die installierte Version aber von %1. Wenn du ihm trotzdem vertraust, entferne zuerst diese Version.</translation>
    </message>
    <message>
        <source>%1 Version %2 can run on this computer, so it stays.</source>
        <translation>%1 Version %2 läuft auf diesem Computer und bleibt deshalb.</translation>
    </message>
    <message>
        <source>%1 There is no window to ask in. If you trust it, use plugin install with --allow-unsigned.</source>
        <translation>%1 Es gibt kein Fenster für eine Nachfrage. Wenn du ihm vertraust, verwende plugin install mit --allow-unsigned.</translation>
    </message>
    <message>
        <source>It is not signed.</source>
        <translation>Es ist nicht signiert.</translation>
    </message>
    <message>
        <source>It has no program for this computer, so its %1 would run instead.</source>
        <translation>Es enthält kein Programm für diesen Computer, also würde stattdessen seine %1 laufen.</translation>
    </message>
    <message>
        <source>The installed version is not signed, so nothing shows that it came from %1 too. This one gets its data and passwords.</source>
        <translation>Die installierte Version ist nicht signiert, also belegt nichts, dass auch sie von %1 stammt. Diese hier bekommt ihre Daten und Passwörter.</translation>
    </message>
    <message>
        <source>The installed version is signed by someone else: %1, not %2. This one gets its data and passwords.</source>
        <translation>Die installierte Version ist von jemand anderem signiert: %1, nicht %2. Diese hier bekommt ihre Daten und Passwörter.</translation>
    </message>
    <message>
        <source>It gets the data, set-up and passwords that an earlier plugin with this id left. To delete those, use plugin remove %1 --delete-data.</source>
        <translation>Es bekommt die Daten, die Einrichtung und die Passwörter, die ein früheres Plugin mit dieser ID hinterlassen hat. Zum Löschen verwende plugin remove %1 --delete-data.</translation>
    </message>
    <message>
        <source>This is older than the installed version.</source>
        <translation>Diese Version ist älter als die installierte.</translation>
    </message>
    <message>
        <source>A development plugin has this id. It will lose its credential.</source>
        <translation>Ein Plugin in Entwicklung hat diese ID. Es verliert seine Zugangsdaten.</translation>
    </message>
    <message>
        <source>It will not run yet. %1</source>
        <translation>Es wird noch nicht laufen. %1</translation>
    </message>
    <message>
        <source>It was denied in the window.</source>
        <translation>Es wurde im Fenster abgelehnt.</translation>
    </message>
    <message>
        <source>Nobody answered in the window.</source>
        <translation>Im Fenster hat niemand geantwortet.</translation>
    </message>
    <message>
        <source>It did not start. %1</source>
        <translation>Es ist nicht gestartet. %1</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>Version %1 ist installiert.</translation>
    </message>
    <message>
        <source>Version %1 is back in its place.</source>
        <translation>Version %1 ist wieder an seiner Stelle.</translation>
    </message>
    <message>
        <source>It has been removed again.</source>
        <translation>Es wurde wieder entfernt.</translation>
    </message>
    <message>
        <source>Version %1 is rolled back. %2</source>
        <translation>Version %1 wurde zurückgenommen. %2</translation>
    </message>
    <message>
        <source>It is being rolled back.</source>
        <translation>Es wird gerade zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 was not installed. %2</source>
        <translation>%1 wurde nicht installiert. %2</translation>
    </message>
    <message>
        <source>The plugin %1 %2 is installed.</source>
        <translation>Das Plugin %1 %2 ist installiert.</translation>
    </message>
    <message>
        <source>No plugin %1 is installed.</source>
        <translation>Es ist kein Plugin %1 installiert.</translation>
    </message>
    <message>
        <source>%1 plugins are already being installed. Wait for those.</source>
        <translation>Es werden schon %1 Plugins installiert. Warte, bis sie fertig sind.</translation>
    </message>
    <message>
        <source>The plugin %1 is not running. %2</source>
        <translation>Das Plugin %1 läuft nicht. %2</translation>
    </message>
    <message>
        <source>The plugin %1 needs it. Remove or disable that one first.</source>
        <translation>Das Plugin %1 braucht es. Entferne oder deaktiviere zuerst dieses.</translation>
    </message>
    <message>
        <source>It is being removed.</source>
        <translation>Es wird gerade entfernt.</translation>
    </message>
    <message>
        <source>Its program could not be started: %1.</source>
        <translation>Sein Programm ließ sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>The process that watched over it was ended.</source>
        <translation>Der Prozess, der es überwachte, wurde beendet.</translation>
    </message>
    <message>
        <source>It was ended by signal %1 (%2).</source>
        <translation>Es wurde durch Signal %1 (%2) beendet.</translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation>Es hat sich mit Code %1 beendet.</translation>
    </message>
    <message>
        <source>It prints too much. Lines left out: %1.</source>
        <translation>Es gibt zu viel aus. Ausgelassene Zeilen: %1.</translation>
    </message>
    <message>
        <source>There is no port for it: %1.</source>
        <translation>Es gibt keinen Port dafür: %1.</translation>
    </message>
    <message>
        <source>It did not connect within %1 seconds.</source>
        <translation>Es hat sich nicht innerhalb von %1 Sekunden verbunden.</translation>
    </message>
    <message>
        <source>Version %1 started as process %2.</source>
        <translation>Version %1 ist als Prozess %2 gestartet.</translation>
    </message>
    <message>
        <source>It did not exit within %1 s, so it is being ended.</source>
        <translation>Es hat sich nicht innerhalb von %1 s beendet und wird deshalb abgebrochen.</translation>
    </message>
    <message>
        <source>It has no connection, and does not answer its health checks.</source>
        <translation>Es hat keine Verbindung und antwortet nicht auf die Zustandsprüfung.</translation>
    </message>
    <message>
        <source>It stayed without a connection for %1 seconds.</source>
        <translation>Es war %1 Sekunden lang ohne Verbindung.</translation>
    </message>
    <message>
        <source>The plugin %1 has stopped. %2</source>
        <translation>Das Plugin %1 läuft nicht mehr. %2</translation>
    </message>
    <message>
        <source>It needs the plugin %1. Install that, and this one starts.</source>
        <translation>Es braucht das Plugin %1. Installiere es, dann startet dieses hier.</translation>
    </message>
    <message>
        <source>It cannot run beside the plugin %1. Remove one of the two.</source>
        <translation>Es kann nicht neben dem Plugin %1 laufen. Entferne eines der beiden.</translation>
    </message>
    <message>
        <source>This blocks the plugin %1 (%2): %3</source>
        <translation>Das blockiert das Plugin %1 (%2): %3</translation>
    </message>
    <message>
        <source>The plugin %1 is being installed, changed or removed. Try again when that is done.</source>
        <translation>Das Plugin %1 wird gerade installiert, geändert oder entfernt. Versuche es danach erneut.</translation>
    </message>
    <message>
        <source>It is turned off. Enable it to use it.</source>
        <translation>Es ist ausgeschaltet. Aktiviere es, um es zu verwenden.</translation>
    </message>
    <message>
        <source>%1 Remove the plugin, which keeps its data, and install it again.</source>
        <translation>%1 Entferne das Plugin, wobei seine Daten erhalten bleiben, und installiere es erneut.</translation>
    </message>
    <message>
        <source>It still runs, and is restarted unless it connects again soon.</source>
        <translation>Es läuft noch und wird neu gestartet, wenn es sich nicht bald wieder verbindet.</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>Beendet. %1</translation>
    </message>
    <message>
        <source>%1 The last line of its log is %2.</source>
        <translation>%1 Die letzte Zeile seines Protokolls lautet %2.</translation>
    </message>
    <message>
        <source>%1 It has failed %2 times in %3 minutes, so Quarterdeck has given up. See its log, and then restart it.</source>
        <translation>%1 Es ist %2-mal in %3 Minuten ausgefallen, deshalb hat Quarterdeck aufgegeben. Sieh in sein Protokoll und starte es dann neu.</translation>
    </message>
    <message>
        <source>%1 It is being started again.</source>
        <translation>%1 Es wird neu gestartet.</translation>
    </message>
    <message>
        <source>%1 It will be started again in %2 s.</source>
        <translation>%1 Es wird in %2 s neu gestartet.</translation>
    </message>
    <message>
        <source>%1 does not answer, so this may be out of date.</source>
        <translation>%1 antwortet nicht, daher ist das vielleicht veraltet.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>Key in column %1, row %2</source>
        <translation>Taste in Spalte %1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 is not a modifier.</source>
        <translation>%1 ist keine Zusatztaste.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 is set up.</source>
        <translation>%1 ist eingerichtet.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>Signiert von</translation>
    </message>
    <message>
        <source>Publisher, unverified</source>
        <translation>Herausgeber, ungeprüft</translation>
    </message>
    <message>
        <source>It asks to</source>
        <translation>Es möchte</translation>
    </message>
    <message>
        <source>It asks for</source>
        <translation>Es verlangt</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>Stop the deck and its plugins, and wait until it has</source>
        <translation>Das Deck und seine Plugins beenden und darauf warten</translation>
    </message>
    <message>
        <source>Quarterdeck has been asked to quit, and is still running.</source>
        <translation>Quarterdeck wurde gebeten, sich zu beenden, und läuft noch.</translation>
    </message>
    <message>
        <source>The keyboard layout has no key for %1.</source>
        <translation>Die Tastaturbelegung hat keine Taste für %1.</translation>
    </message>
    <message>
        <source>Windows did not take the keystrokes: %1.</source>
        <translation>Windows hat die Tastenanschläge nicht angenommen: %1.</translation>
    </message>
    <message>
        <source>The program in front runs as administrator, so Windows keeps Quarterdeck&apos;s keystrokes from it. Start it without those rights.</source>
        <translation>Das Programm im Vordergrund läuft als Administrator, daher hält Windows die Tastenanschläge von Quarterdeck von ihm fern. Starte es ohne diese Rechte.</translation>
    </message>
    <message>
        <source>Windows lets no program press Ctrl+Alt+Delete.</source>
        <translation>Windows lässt kein Programm Strg+Alt+Entf drücken.</translation>
    </message>
    <message>
        <source>Windows could not open %1: %2.</source>
        <translation>Windows konnte %1 nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>On this system, notifications need Quarterdeck&apos;s window.</source>
        <translation>Auf diesem System brauchen Benachrichtigungen das Fenster von Quarterdeck.</translation>
    </message>
    <message>
        <source>A batch file cannot be run with %1, since Windows would read part of that as a command. Leave out line breaks and any of %2.</source>
        <translation>Eine Batchdatei lässt sich nicht mit %1 ausführen, weil Windows einen Teil davon als Befehl lesen würde. Lass Zeilenumbrüche und diese Zeichen weg: %2.</translation>
    </message>
    <message>
        <source>It was ended by force.</source>
        <translation>Es wurde zwangsweise beendet.</translation>
    </message>
    <message>
        <source>Windows starts no command of more than %1 characters at login. Use a data folder with a shorter path.</source>
        <translation>Windows startet bei der Anmeldung keinen Befehl mit mehr als %1 Zeichen. Nimm einen Datenordner mit kürzerem Pfad.</translation>
    </message>
    <message>
        <source>Windows does not let Quarterdeck change what starts at login.</source>
        <translation>Windows lässt Quarterdeck nicht ändern, was bei der Anmeldung startet.</translation>
    </message>
    <message>
        <source>There is no tray to show the notification from.</source>
        <translation>Es gibt keinen Infobereich, aus dem die Benachrichtigung kommen könnte.</translation>
    </message>
    <message>
        <source>macOS lets a program press keys only with your permission. Turn Quarterdeck on in System Settings, under Privacy &amp; Security, Accessibility. If it is on already, remove it there and add it again.</source>
        <translation>macOS lässt ein Programm nur mit deiner Erlaubnis Tasten drücken. Schalte Quarterdeck in den Systemeinstellungen unter Datenschutz &amp; Sicherheit, Bedienungshilfen ein. Ist es schon eingeschaltet, entferne es dort und füge es wieder hinzu.</translation>
    </message>
    <message>
        <source>Nothing is typed while macOS guards the keyboard, as it does for a password field or for Secure Keyboard Entry in a terminal.</source>
        <translation>Solange macOS die Tastatur schützt, etwa für ein Passwortfeld oder die sichere Tastatureingabe im Terminal, wird nichts getippt.</translation>
    </message>
    <message>
        <source>Quarterdeck itself is in front. Click the window to type into first.</source>
        <translation>Quarterdeck ist selbst im Vordergrund. Klicke zuerst auf das Fenster, in das getippt werden soll.</translation>
    </message>
    <message>
        <source>On macOS Quarterdeck cannot press the media and volume keys, Insert, or F21 to F24.</source>
        <translation>Unter macOS kann Quarterdeck die Medien- und Lautstärketasten, Einfg und F21 bis F24 nicht drücken.</translation>
    </message>
    <message>
        <source>On this system Quarterdeck cannot see players, or steer one by name.</source>
        <translation>Auf diesem System kann Quarterdeck Player weder sehen noch einen bestimmten steuern.</translation>
    </message>
    <message>
        <source>No window has the keyboard. Click the one to type into.</source>
        <translation>Kein Fenster hat die Tastatur. Klicke auf das, in das getippt werden soll.</translation>
    </message>
    <message>
        <source>The image is an SVG that is damaged, compressed or needs other files.</source>
        <translation>Das Bild ist ein SVG, das beschädigt oder komprimiert ist oder andere Dateien braucht.</translation>
    </message>
    <message>
        <source>The path %1 is a Windows shortcut, which a package may not hold.</source>
        <translation>Der Pfad %1 ist eine Windows-Verknüpfung, die ein Paket nicht enthalten darf.</translation>
    </message>
    <message>
        <source>It needs a part of .NET %1 that is not on this computer. Install %2 for %3 from https://dotnet.microsoft.com/download/dotnet/%4, and then restart the plugin.</source>
        <translation>Es braucht einen Teil von .NET %1, der auf diesem Computer fehlt. Installiere %2 für %3 von https://dotnet.microsoft.com/download/dotnet/%4 und starte das Plugin dann neu.</translation>
    </message>
    <message>
        <source>It has started, and has yet to connect.</source>
        <translation>Es ist gestartet und hat sich noch nicht verbunden.</translation>
    </message>
    <message>
        <source>Usage: quarterdeck [OPTIONS]            Run the deck
       quarterdeck FILE.macroDeckPlugin Run it, and install that plugin
       quarterdeck COMMAND [--json]     Act on the running deck

Options:
  --data-dir DIR    Where the deck is stored. Commands take it too
  --port N          The public port, 23539 by default; MCP is on the next. 0 picks free ones
  --sdk-port N      Where unconfigured plugins look, 8193 by default. 0 turns it off
  --headless        No window. Whatever would need your approval is refused
  --lan             Let paired devices in for this run
  --version, --help</source>
        <translation>Aufruf: quarterdeck [OPTIONEN]           Das Deck starten
        quarterdeck DATEI.macroDeckPlugin Es starten und dieses Plugin installieren
        quarterdeck BEFEHL [--json]      Auf das laufende Deck wirken

Optionen:
  --data-dir ORDNER Wo das Deck liegt. Gilt auch für Befehle
  --port N          Der öffentliche Port, sonst 23539; MCP liegt auf dem nächsten. 0 wählt freie
  --sdk-port N      Wo Plugins ohne Einstellung suchen, sonst 8193. 0 schaltet ihn ab
  --headless        Kein Fenster. Was deine Zustimmung bräuchte, wird abgelehnt
  --lan             Gekoppelte Geräte für diesen Lauf einlassen
  --version, --help</translation>
    </message>
    <message>
        <source>Let the network in, and print a link for a phone or a tablet</source>
        <translation>Das Netzwerk einlassen und einen Link für Telefon oder Tablet ausgeben</translation>
    </message>
    <message>
        <source>List the devices</source>
        <translation>Die Geräte auflisten</translation>
    </message>
    <message>
        <source>Cut one off</source>
        <translation>Eines aussperren</translation>
    </message>
    <message>
        <source>Let them press keys while the computer is locked</source>
        <translation>Sie Tasten drücken lassen, während der Computer gesperrt ist</translation>
    </message>
    <message>
        <source>Do not, as is usual</source>
        <translation>Das nicht tun, wie üblich</translation>
    </message>
    <message>
        <source>List the data sources</source>
        <translation>Die Datenquellen auflisten</translation>
    </message>
    <message>
        <source>Define one, or replace the one with its id</source>
        <translation>Eine anlegen oder die mit ihrer ID ersetzen</translation>
    </message>
    <message>
        <source>Delete it and its secrets</source>
        <translation>Sie samt Geheimnissen löschen</translation>
    </message>
    <message>
        <source>Say where OBS is, and try to connect</source>
        <translation>Angeben, wo OBS läuft, und verbinden</translation>
    </message>
    <message>
        <source>Show whether OBS is connected, or why not</source>
        <translation>Zeigen, ob OBS verbunden ist oder warum nicht</translation>
    </message>
    <message>
        <source>Disconnect, and delete its address and password</source>
        <translation>Trennen und Adresse und Passwort löschen</translation>
    </message>
    <message>
        <source>Or by way of %1: %2</source>
        <translation>Oder über %1: %2</translation>
    </message>
    <message>
        <source>It works once, within five minutes. The browser warns, because the certificate is Quarterdeck&apos;s own. Its SHA-256 is
%1</source>
        <translation>Er gilt einmal, fünf Minuten lang. Der Browser warnt, weil das Zertifikat von Quarterdeck selbst stammt. Sein SHA-256 lautet
%1</translation>
    </message>
    <message>
        <source>OBS is not set up. Do that with: obs connect localhost:4455</source>
        <translation>OBS ist nicht eingerichtet. Das geht mit: obs connect localhost:4455</translation>
    </message>
    <message>
        <source>set; replace it with: secret set %1</source>
        <translation>gesetzt; ersetzen mit: secret set %1</translation>
    </message>
    <message>
        <source>not set; set it with: secret set %1</source>
        <translation>nicht gesetzt; setzen mit: secret set %1</translation>
    </message>
    <message>
        <source>Address:  %1
Password: %2
State:    %3</source>
        <translation>Adresse:  %1
Passwort: %2
Zustand:  %3</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>a device was invited to pair, and the network is let in.</source>
        <translation>ein Gerät wurde zum Koppeln eingeladen, und das Netzwerk wird eingelassen.</translation>
    </message>
    <message>
        <source>the device %1 was revoked.</source>
        <translation>das Gerät %1 wurde widerrufen.</translation>
    </message>
    <message>
        <source>devices may now press keys while the computer is locked.</source>
        <translation>Geräte dürfen jetzt Tasten drücken, während der Computer gesperrt ist.</translation>
    </message>
    <message>
        <source>devices may no longer press keys while the computer is locked.</source>
        <translation>Geräte dürfen keine Tasten mehr drücken, während der Computer gesperrt ist.</translation>
    </message>
    <message>
        <source>the address of OBS was set to %1.</source>
        <translation>die Adresse von OBS wurde auf %1 gesetzt.</translation>
    </message>
    <message>
        <source>the address and the password of OBS were forgotten.</source>
        <translation>Adresse und Passwort von OBS wurden vergessen.</translation>
    </message>
    <message>
        <source>the data source %1 now reads from %2.</source>
        <translation>die Datenquelle %1 liest jetzt von %2.</translation>
    </message>
    <message>
        <source>the data source %1 was removed.</source>
        <translation>die Datenquelle %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>%1 is unset, because only a key with a data source has it.</source>
        <translation>%1 ist nicht gesetzt, denn das hat nur eine Taste mit Datenquelle.</translation>
    </message>
    <message>
        <source>A GET request has no body.</source>
        <translation>Eine GET-Anfrage hat keinen Inhalt.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Most webhooks take POST.</source>
        <translation>Die meisten Webhooks erwarten POST.</translation>
    </message>
    <message>
        <source>With http:// or https://. A template can fill in its path and query, but not its host.</source>
        <translation>Mit http:// oder https://. Eine Vorlage kann Pfad und Abfrage füllen, nicht aber den Host.</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>Einer je Zeile.</translation>
    </message>
    <message>
        <source>What a template fills in is encoded for the format.</source>
        <translation>Was eine Vorlage einsetzt, wird für das Format kodiert.</translation>
    </message>
    <message>
        <source>Format of the body</source>
        <translation>Format des Inhalts</translation>
    </message>
    <message>
        <source>A form has one name=value on each line.</source>
        <translation>Ein Formular hat je Zeile ein name=wert.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>It goes wherever the address, a header or the body has {secret}.</source>
        <translation>Es kommt überall dorthin, wo Adresse, Header oder Inhalt {secret} enthalten.</translation>
    </message>
    <message>
        <source>Send a web request</source>
        <translation>Webanfrage senden</translation>
    </message>
    <message>
        <source>Sends one HTTP request, and fails unless the server reports success.</source>
        <translation>Sendet eine HTTP-Anfrage und schlägt fehl, wenn der Server keinen Erfolg meldet.</translation>
    </message>
    <message>
        <source>Web requests</source>
        <translation>Webanfragen</translation>
    </message>
    <message>
        <source>For webhooks and home automation.</source>
        <translation>Für Webhooks und Hausautomation.</translation>
    </message>
    <message>
        <source>Turns the pages of the window or the device on which the key was pressed, and otherwise the window&apos;s.</source>
        <translation>Blättert im Fenster oder auf dem Gerät, wo die Taste gedrückt wurde, sonst im Fenster.</translation>
    </message>
    <message>
        <source>OBS is not recording, so there is nothing to pause.</source>
        <translation>OBS nimmt nicht auf, also gibt es nichts zu pausieren.</translation>
    </message>
    <message>
        <source>The replay buffer is not running. Enable it in OBS&apos;s output settings, and start it.</source>
        <translation>Der Replay-Puffer läuft nicht. Aktiviere ihn in den Ausgabeeinstellungen von OBS und starte ihn.</translation>
    </message>
    <message>
        <source>OBS is not in studio mode, so it has no preview.</source>
        <translation>OBS ist nicht im Studiomodus und hat daher keine Vorschau.</translation>
    </message>
    <message>
        <source>OBS has no virtual camera on its computer. On Linux that needs v4l2loopback.</source>
        <translation>OBS hat auf seinem Computer keine virtuelle Kamera. Unter Linux braucht es dafür v4l2loopback.</translation>
    </message>
    <message>
        <source>OBS refused that with code %1: %2</source>
        <translation>OBS hat das mit Code %1 abgelehnt: %2</translation>
    </message>
    <message>
        <source>That is no address of OBS. Give a computer&apos;s name or IP address and a port, and nothing else, as in localhost:4455.</source>
        <translation>Das ist keine Adresse von OBS. Gib nur Namen oder IP-Adresse eines Computers und einen Port an, etwa localhost:4455.</translation>
    </message>
    <message>
        <source>OBS is not set up. Do that in Quarterdeck under Setup &gt; Connections.</source>
        <translation>OBS ist nicht eingerichtet. Das geht in Quarterdeck unter Einrichtung &gt; Verbindungen.</translation>
    </message>
    <message>
        <source>OBS is loading its scenes or closing. Try again in a moment.</source>
        <translation>OBS lädt seine Szenen oder wird beendet. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The connection to OBS was set up anew.</source>
        <translation>Die Verbindung zu OBS wurde neu eingerichtet.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>A scene&apos;s name in OBS.</source>
        <translation>Der Name einer Szene in OBS.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>A name in OBS&apos;s audio mixer.</source>
        <translation>Ein Name im Audiomixer von OBS.</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Whether it is to be muted.</source>
        <translation>Ob er stumm sein soll.</translation>
    </message>
    <message>
        <source>Switch scene</source>
        <translation>Szene wechseln</translation>
    </message>
    <message>
        <source>Makes a scene the one that viewers see.</source>
        <translation>Macht eine Szene zu der, die das Publikum sieht.</translation>
    </message>
    <message>
        <source>Preview a scene</source>
        <translation>Szene in die Vorschau</translation>
    </message>
    <message>
        <source>Puts a scene in the preview of studio mode.</source>
        <translation>Legt eine Szene in die Vorschau des Studiomodus.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>In studio mode, makes the scene in the preview the one that viewers see.</source>
        <translation>Macht im Studiomodus die Szene der Vorschau zu der, die das Publikum sieht.</translation>
    </message>
    <message>
        <source>Studio mode</source>
        <translation>Studiomodus</translation>
    </message>
    <message>
        <source>Turns studio mode on or off.</source>
        <translation>Schaltet den Studiomodus ein oder aus.</translation>
    </message>
    <message>
        <source>Show or hide a source</source>
        <translation>Quelle zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Shows or hides a source in a scene, also one in a group.</source>
        <translation>Zeigt oder verbirgt eine Quelle in einer Szene, auch eine in einer Gruppe.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>A source&apos;s name in that scene.</source>
        <translation>Der Name einer Quelle in dieser Szene.</translation>
    </message>
    <message>
        <source>Start recording</source>
        <translation>Aufnahme starten</translation>
    </message>
    <message>
        <source>Starts recording, unless OBS is doing so.</source>
        <translation>Startet die Aufnahme, falls sie nicht schon läuft.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Aufnahme beenden</translation>
    </message>
    <message>
        <source>Stops the recording, if there is one.</source>
        <translation>Beendet die Aufnahme, falls eine läuft.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Starts or stops recording.</source>
        <translation>Startet oder beendet die Aufnahme.</translation>
    </message>
    <message>
        <source>Pause recording</source>
        <translation>Aufnahme pausieren</translation>
    </message>
    <message>
        <source>Pauses or resumes the recording. OBS cannot pause one that uses the stream&apos;s encoder.</source>
        <translation>Pausiert die Aufnahme oder setzt sie fort. Eine, die den Encoder des Streams nutzt, kann OBS nicht pausieren.</translation>
    </message>
    <message>
        <source>Start streaming</source>
        <translation>Stream starten</translation>
    </message>
    <message>
        <source>Goes live, unless OBS is live.</source>
        <translation>Geht live, falls OBS es nicht schon ist.</translation>
    </message>
    <message>
        <source>Stop streaming</source>
        <translation>Stream beenden</translation>
    </message>
    <message>
        <source>Ends the stream, if there is one.</source>
        <translation>Beendet den Stream, falls einer läuft.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Streamen</translation>
    </message>
    <message>
        <source>Goes live, or ends the stream.</source>
        <translation>Geht live oder beendet den Stream.</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Replay speichern</translation>
    </message>
    <message>
        <source>Saves what is in the replay buffer, which must be running.</source>
        <translation>Speichert den Inhalt des Replay-Puffers, der dafür laufen muss.</translation>
    </message>
    <message>
        <source>Virtual camera</source>
        <translation>Virtuelle Kamera</translation>
    </message>
    <message>
        <source>Starts or stops the virtual camera.</source>
        <translation>Startet oder beendet die virtuelle Kamera.</translation>
    </message>
    <message>
        <source>0 is silence, 50 about -19 dB, and 100 is 0 dB.</source>
        <translation>0 ist Stille, 50 etwa -19 dB und 100 ist 0 dB.</translation>
    </message>
    <message>
        <source>Mute or unmute an input</source>
        <translation>Eingang stumm oder laut</translation>
    </message>
    <message>
        <source>Mutes or unmutes an input of OBS.</source>
        <translation>Schaltet einen Eingang von OBS stumm oder wieder laut.</translation>
    </message>
    <message>
        <source>Set an input&apos;s mute</source>
        <translation>Stummschaltung eines Eingangs setzen</translation>
    </message>
    <message>
        <source>Mutes an input of OBS, or unmutes it, whichever it was.</source>
        <translation>Schaltet einen Eingang von OBS stumm oder laut, gleich wie er war.</translation>
    </message>
    <message>
        <source>Set an input&apos;s volume</source>
        <translation>Lautstärke eines Eingangs setzen</translation>
    </message>
    <message>
        <source>Moves an input&apos;s fader in OBS&apos;s audio mixer to a share of its way.</source>
        <translation>Bewegt den Regler eines Eingangs im Audiomixer von OBS auf einen Anteil seines Wegs.</translation>
    </message>
    <message>
        <source>Whether OBS is connected</source>
        <translation>Ob OBS verbunden ist</translation>
    </message>
    <message>
        <source>The scene that viewers see</source>
        <translation>Die Szene, die das Publikum sieht</translation>
    </message>
    <message>
        <source>The scene in the preview; empty outside studio mode</source>
        <translation>Die Szene in der Vorschau; leer außerhalb des Studiomodus</translation>
    </message>
    <message>
        <source>Whether studio mode is on</source>
        <translation>Ob der Studiomodus an ist</translation>
    </message>
    <message>
        <source>Whether there is a recording, even a paused one</source>
        <translation>Ob eine Aufnahme läuft, auch eine pausierte</translation>
    </message>
    <message>
        <source>Whether the recording is paused</source>
        <translation>Ob die Aufnahme pausiert ist</translation>
    </message>
    <message>
        <source>The recording&apos;s length, as 01:02:03</source>
        <translation>Die Länge der Aufnahme, als 01:02:03</translation>
    </message>
    <message>
        <source>Whether OBS is live, or reconnecting to stay so</source>
        <translation>Ob OBS live ist oder sich dafür neu verbindet</translation>
    </message>
    <message>
        <source>The stream&apos;s length, as 01:02:03</source>
        <translation>Die Länge des Streams, als 01:02:03</translation>
    </message>
    <message>
        <source>Whether the virtual camera is on</source>
        <translation>Ob die virtuelle Kamera an ist</translation>
    </message>
    <message>
        <source>Whether the input is muted</source>
        <translation>Ob der Eingang stumm ist</translation>
    </message>
    <message>
        <source>Where the input&apos;s fader stands</source>
        <translation>Wo der Regler des Eingangs steht</translation>
    </message>
    <message>
        <source>Whether the source is shown in the scene</source>
        <translation>Ob die Quelle in der Szene gezeigt wird</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>OBS has connected</source>
        <translation>OBS hat sich verbunden</translation>
    </message>
    <message>
        <source>The connection to OBS has ended</source>
        <translation>Die Verbindung zu OBS ist beendet</translation>
    </message>
    <message>
        <source>OBS shows another scene</source>
        <translation>OBS zeigt eine andere Szene</translation>
    </message>
    <message>
        <source>The recording has started, stopped, paused or resumed</source>
        <translation>Die Aufnahme wurde gestartet, beendet, pausiert oder fortgesetzt</translation>
    </message>
    <message>
        <source>The stream has started or stopped</source>
        <translation>Der Stream wurde gestartet oder beendet</translation>
    </message>
    <message>
        <source>An input of OBS was muted or unmuted</source>
        <translation>Ein Eingang von OBS wurde stumm oder laut geschaltet</translation>
    </message>
    <message>
        <source>OBS Studio 28 or later, once it is set up under Setup &gt; Connections. Its variables but obs.connected are unset while it is not connected.</source>
        <translation>OBS Studio 28 oder neuer, sobald es unter Einrichtung &gt; Verbindungen eingerichtet ist. Ohne Verbindung sind seine Variablen außer obs.connected nicht gesetzt.</translation>
    </message>
    <message>
        <source>OBS wants a password. Enter it under Setup &gt; Connections.</source>
        <translation>OBS verlangt ein Passwort. Gib es unter Einrichtung &gt; Verbindungen ein.</translation>
    </message>
    <message>
        <source>There must be one for each request.</source>
        <translation>Für jede Anfrage muss es eine geben.</translation>
    </message>
    <message>
        <source>What listens at %1 does not greet as OBS does. It may be too old: Quarterdeck needs OBS 28 or later, with obs-websocket 5.</source>
        <translation>Was unter %1 lauscht, grüßt nicht wie OBS. Vielleicht ist es zu alt: Quarterdeck braucht OBS 28 oder neuer mit obs-websocket 5.</translation>
    </message>
    <message>
        <source>OBS does not answer at %1.</source>
        <translation>OBS antwortet unter %1 nicht.</translation>
    </message>
    <message>
        <source>What listens at %1 does not speak obs-websocket 5, which OBS has from version 28 on. %2</source>
        <translation>Was unter %1 lauscht, spricht nicht obs-websocket 5, das OBS ab Version 28 hat. %2</translation>
    </message>
    <message>
        <source>OBS refused the password. Enter the right one under Setup &gt; Connections.</source>
        <translation>OBS hat das Passwort abgelehnt. Gib das richtige unter Einrichtung &gt; Verbindungen ein.</translation>
    </message>
    <message>
        <source>The connection was ended in OBS. Press one of its keys to connect again.</source>
        <translation>Die Verbindung wurde in OBS beendet. Drücke eine seiner Tasten, um neu zu verbinden.</translation>
    </message>
    <message>
        <source>This OBS no longer speaks the protocol that Quarterdeck knows.</source>
        <translation>Dieses OBS spricht das Protokoll nicht mehr, das Quarterdeck kennt.</translation>
    </message>
    <message>
        <source>OBS sent a message of more than %1 bytes.</source>
        <translation>OBS hat eine Nachricht von mehr als %1 Bytes gesendet.</translation>
    </message>
    <message>
        <source>OBS has closed the connection.</source>
        <translation>OBS hat die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>OBS is not running at %1, or its WebSocket server is off: the connection was refused.</source>
        <translation>OBS läuft nicht unter %1, oder sein WebSocket-Server ist aus: Die Verbindung wurde abgelehnt.</translation>
    </message>
    <message>
        <source>OBS cannot be reached at %1: %2</source>
        <translation>OBS ist unter %1 nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>OBS is still loading.</source>
        <translation>OBS lädt noch.</translation>
    </message>
    <message>
        <source>A step would read that name as a template.</source>
        <translation>Ein Schritt würde diesen Namen als Vorlage lesen.</translation>
    </message>
    <message>
        <source>Steps that have that name already could then set off others that need approval.</source>
        <translation>Schritte, die diesen Namen schon haben, könnten dann andere auslösen, die Zustimmung brauchen.</translation>
    </message>
    <message>
        <source>OBS has no scene %1.</source>
        <translation>OBS hat keine Szene %1.</translation>
    </message>
    <message>
        <source>OBS has no input %1 with sound.</source>
        <translation>OBS hat keinen Eingang %1 mit Ton.</translation>
    </message>
    <message>
        <source>The scene %1 in OBS has no source %2.</source>
        <translation>Die Szene %1 in OBS hat keine Quelle %2.</translation>
    </message>
    <message>
        <source>The sensor does not answer.</source>
        <translation>Der Sensor antwortet nicht.</translation>
    </message>
    <message>
        <source>The share of the memory that is in use</source>
        <translation>Der belegte Anteil des Arbeitsspeichers</translation>
    </message>
    <message>
        <source>The memory in use</source>
        <translation>Der belegte Arbeitsspeicher</translation>
    </message>
    <message>
        <source>All the memory</source>
        <translation>Der ganze Arbeitsspeicher</translation>
    </message>
    <message>
        <source>How full the disk with your home folder is</source>
        <translation>Wie voll der Datenträger mit deinem persönlichen Ordner ist</translation>
    </message>
    <message>
        <source>The space left on the disk with your home folder</source>
        <translation>Der freie Platz auf dem Datenträger mit deinem persönlichen Ordner</translation>
    </message>
    <message>
        <source>What the network receives</source>
        <translation>Was das Netzwerk empfängt</translation>
    </message>
    <message>
        <source>What the network sends</source>
        <translation>Was das Netzwerk sendet</translation>
    </message>
    <message>
        <source>How busy the busiest graphics processor is</source>
        <translation>Wie ausgelastet der am stärksten genutzte Grafikprozessor ist</translation>
    </message>
    <message>
        <source>The battery&apos;s charge</source>
        <translation>Die Ladung des Akkus</translation>
    </message>
    <message>
        <source>Whether the battery is charging</source>
        <translation>Ob der Akku lädt</translation>
    </message>
    <message>
        <source>The time since the computer started</source>
        <translation>Die Zeit seit dem Start des Computers</translation>
    </message>
    <message>
        <source>How busy one processor core is, counting from 0</source>
        <translation>Wie ausgelastet ein Prozessorkern ist, ab 0 gezählt</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>How busy and how full the computer is. What it lacks is unset.</source>
        <translation>Wie ausgelastet und wie voll der Computer ist. Was ihm fehlt, ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>Refresh a data source</source>
        <translation>Datenquelle auffrischen</translation>
    </message>
    <message>
        <source>Reads a source again without waiting for its interval.</source>
        <translation>Liest eine Quelle neu, ohne ihren Abstand abzuwarten.</translation>
    </message>
    <message>
        <source>Data source</source>
        <translation>Datenquelle</translation>
    </message>
    <message>
        <source>Its id.</source>
        <translation>Ihre ID.</translation>
    </message>
    <message>
        <source>Data sources</source>
        <translation>Datenquellen</translation>
    </message>
    <message>
        <source>JSON from the web, which the user defines under Setup &gt; Connections. A key that names one in its sources reads a field as this.&lt;field&gt;.</source>
        <translation>JSON aus dem Web, festgelegt unter Einrichtung &gt; Verbindungen. Eine Taste, die eine in ihren sources nennt, liest ein Feld als this.&lt;field&gt;.</translation>
    </message>
    <message>
        <source>A field, which is text, a number or a bool as the answer has it</source>
        <translation>Ein Feld: Text, Zahl oder Wahrheitswert, je nach Antwort</translation>
    </message>
    <message>
        <source>Whether the source answered when it was last asked</source>
        <translation>Ob die Quelle auf die letzte Frage geantwortet hat</translation>
    </message>
    <message>
        <source>Why the source did not answer</source>
        <translation>Warum die Quelle nicht geantwortet hat</translation>
    </message>
    <message>
        <source>When the source last answered, from 1970</source>
        <translation>Wann die Quelle zuletzt geantwortet hat, ab 1970</translation>
    </message>
    <message>
        <source>The source %1 has no field %2.</source>
        <translation>Die Quelle %1 hat kein Feld %2.</translation>
    </message>
    <message>
        <source>There is no key %1 with the source %2.</source>
        <translation>Es gibt keine Taste %1 mit der Quelle %2.</translation>
    </message>
    <message>
        <source>The source %1 cannot be read. %2</source>
        <translation>Die Quelle %1 lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>This is out of date, and %1 is being read again.</source>
        <translation>Das ist veraltet, und %1 wird gerade neu gelesen.</translation>
    </message>
    <message>
        <source>This is out of date, because %1 cannot be read. %2</source>
        <translation>Das ist veraltet, weil sich %1 nicht lesen lässt. %2</translation>
    </message>
    <message>
        <source>%1 cannot be part of a variable&apos;s name. Use up to 64 of A-Z, a-z, 0-9, _ and -.</source>
        <translation>%1 kann nicht Teil eines Variablennamens sein. Nimm bis zu 64 Zeichen aus A-Z, a-z, 0-9, _ und -.</translation>
    </message>
    <message>
        <source>Neither the address nor a header has %1.</source>
        <translation>Weder die Adresse noch ein Header enthält %1.</translation>
    </message>
    <message>
        <source>A secret has no default. It is set apart from its source.</source>
        <translation>Ein Geheimnis hat keinen Standardwert. Es wird getrennt von seiner Quelle gesetzt.</translation>
    </message>
    <message>
        <source>Every source has a field %1 of its own. Choose another name.</source>
        <translation>Jede Quelle hat schon ein Feld %1. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not a JSON Pointer. Write it like &quot;/weather/0/temp&quot;.</source>
        <translation>%1 ist kein JSON Pointer. Schreibe ihn wie &quot;/weather/0/temp&quot;.</translation>
    </message>
    <message>
        <source>A source may have %1 fields.</source>
        <translation>Eine Quelle darf %1 Felder haben.</translation>
    </message>
    <message>
        <source>Its secret %1 is not set. Enter it under Setup &gt; Connections.</source>
        <translation>Ihr Geheimnis %1 ist nicht gesetzt. Gib es unter Einrichtung &gt; Verbindungen ein.</translation>
    </message>
    <message>
        <source>It needs a value for %1.</source>
        <translation>Sie braucht einen Wert für %1.</translation>
    </message>
    <message>
        <source>A source takes no templates. Write an argument in single braces, like {city}.</source>
        <translation>Eine Quelle nimmt keine Vorlagen. Schreibe ein Argument in einfache Klammern, wie {city}.</translation>
    </message>
    <message>
        <source>There may be %1 to %2 seconds between reads.</source>
        <translation>Zwischen zwei Abrufen dürfen %1 bis %2 Sekunden liegen.</translation>
    </message>
    <message>
        <source>There is no data source %1 under Setup &gt; Connections.</source>
        <translation>Unter Einrichtung &gt; Verbindungen gibt es keine Datenquelle %1.</translation>
    </message>
    <message>
        <source>There may be %1 data sources.</source>
        <translation>Es darf %1 Datenquellen geben.</translation>
    </message>
    <message>
        <source>The answer is not JSON.</source>
        <translation>Die Antwort ist kein JSON.</translation>
    </message>
    <message>
        <source>%1 has no volume control.</source>
        <translation>%1 hat keinen Lautstärkeregler.</translation>
    </message>
    <message>
        <source>%1 cannot be muted.</source>
        <translation>%1 lässt sich nicht stummschalten.</translation>
    </message>
    <message>
        <source>Sound controls need libpulse, which is not installed.</source>
        <translation>Die Tonsteuerung braucht libpulse, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>The system&apos;s sound service is restarting.</source>
        <translation>Der Audiodienst des Systems startet neu.</translation>
    </message>
    <message>
        <source>macOS has no volume control for each application.</source>
        <translation>macOS hat keine Lautstärke je Anwendung.</translation>
    </message>
    <message>
        <source>The system&apos;s sound service cannot be reached: %1.</source>
        <translation>Der Audiodienst des Systems ist nicht erreichbar: %1.</translation>
    </message>
    <message>
        <source>The system&apos;s sound service did not change %1: %2.</source>
        <translation>Der Audiodienst des Systems hat %1 nicht geändert: %2.</translation>
    </message>
    <message>
        <source>The system&apos;s sound service does not answer.</source>
        <translation>Der Audiodienst des Systems antwortet nicht.</translation>
    </message>
    <message>
        <source>Sets the volume of the default output.</source>
        <translation>Setzt die Lautstärke der Standardausgabe.</translation>
    </message>
    <message>
        <source>Raise the volume</source>
        <translation>Lautstärke erhöhen</translation>
    </message>
    <message>
        <source>Makes the default output louder, up to 100%.</source>
        <translation>Macht die Standardausgabe lauter, bis 100 %.</translation>
    </message>
    <message>
        <source>Lower the volume</source>
        <translation>Lautstärke senken</translation>
    </message>
    <message>
        <source>Makes the default output quieter.</source>
        <translation>Macht die Standardausgabe leiser.</translation>
    </message>
    <message>
        <source>Mute or unmute the sound</source>
        <translation>Ton stumm oder laut</translation>
    </message>
    <message>
        <source>Sets whether the default output is muted.</source>
        <translation>Legt fest, ob die Standardausgabe stumm ist.</translation>
    </message>
    <message>
        <source>Toggle mute</source>
        <translation>Ton umschalten</translation>
    </message>
    <message>
        <source>Mutes the default output, or unmutes it if it is muted.</source>
        <translation>Schaltet die Standardausgabe stumm oder wieder laut.</translation>
    </message>
    <message>
        <source>Switch the output</source>
        <translation>Ausgabe wechseln</translation>
    </message>
    <message>
        <source>Makes a device the default output.</source>
        <translation>Macht ein Gerät zur Standardausgabe.</translation>
    </message>
    <message>
        <source>Set an output&apos;s volume</source>
        <translation>Lautstärke einer Ausgabe setzen</translation>
    </message>
    <message>
        <source>Sets the volume of one output device.</source>
        <translation>Setzt die Lautstärke eines Ausgabegeräts.</translation>
    </message>
    <message>
        <source>Toggle an output&apos;s mute</source>
        <translation>Ton einer Ausgabe umschalten</translation>
    </message>
    <message>
        <source>Mutes one output device, or unmutes it if it is muted.</source>
        <translation>Schaltet ein Ausgabegerät stumm oder wieder laut.</translation>
    </message>
    <message>
        <source>Set an application&apos;s volume</source>
        <translation>Lautstärke einer Anwendung setzen</translation>
    </message>
    <message>
        <source>Sets the volume of all that an application plays.</source>
        <translation>Setzt die Lautstärke von allem, was eine Anwendung abspielt.</translation>
    </message>
    <message>
        <source>Mute or unmute an application</source>
        <translation>Anwendung stumm oder laut</translation>
    </message>
    <message>
        <source>Sets whether an application is muted.</source>
        <translation>Legt fest, ob eine Anwendung stumm ist.</translation>
    </message>
    <message>
        <source>Toggle an application&apos;s mute</source>
        <translation>Ton einer Anwendung umschalten</translation>
    </message>
    <message>
        <source>Mutes an application, or unmutes it if it is muted.</source>
        <translation>Schaltet eine Anwendung stumm oder wieder laut.</translation>
    </message>
    <message>
        <source>Set the microphone&apos;s volume</source>
        <translation>Lautstärke des Mikrofons setzen</translation>
    </message>
    <message>
        <source>Sets the volume of the default microphone.</source>
        <translation>Setzt die Lautstärke des Standardmikrofons.</translation>
    </message>
    <message>
        <source>Mute or unmute the microphone</source>
        <translation>Mikrofon stumm oder offen</translation>
    </message>
    <message>
        <source>Sets whether the default microphone is muted.</source>
        <translation>Legt fest, ob das Standardmikrofon stumm ist.</translation>
    </message>
    <message>
        <source>Toggle the microphone&apos;s mute</source>
        <translation>Mikrofon umschalten</translation>
    </message>
    <message>
        <source>Mutes the default microphone, or unmutes it if it is muted.</source>
        <translation>Schaltet das Standardmikrofon stumm oder wieder offen.</translation>
    </message>
    <message>
        <source>Switch the microphone</source>
        <translation>Mikrofon wechseln</translation>
    </message>
    <message>
        <source>Makes a device the default microphone.</source>
        <translation>Macht ein Gerät zum Standardmikrofon.</translation>
    </message>
    <message>
        <source>Set one microphone&apos;s volume</source>
        <translation>Lautstärke eines Mikrofons setzen</translation>
    </message>
    <message>
        <source>Sets the volume of one input device.</source>
        <translation>Setzt die Lautstärke eines Eingabegeräts.</translation>
    </message>
    <message>
        <source>Toggle one microphone&apos;s mute</source>
        <translation>Ein bestimmtes Mikrofon umschalten</translation>
    </message>
    <message>
        <source>Mutes one input device, or unmutes it if it is muted.</source>
        <translation>Schaltet ein Eingabegerät stumm oder wieder offen.</translation>
    </message>
    <message>
        <source>The name of its program.</source>
        <translation>Der Name ihres Programms.</translation>
    </message>
    <message>
        <source>Its name, or its id where two share a name.</source>
        <translation>Sein Name, oder seine ID, wo zwei gleich heißen.</translation>
    </message>
    <message>
        <source>The new volume.</source>
        <translation>Die neue Lautstärke.</translation>
    </message>
    <message>
        <source>By how much</source>
        <translation>Um wie viel</translation>
    </message>
    <message>
        <source>In percentage points.</source>
        <translation>In Prozentpunkten.</translation>
    </message>
    <message>
        <source>Whether to mute it.</source>
        <translation>Ob stummgeschaltet werden soll.</translation>
    </message>
    <message>
        <source>Several devices are called %1. Choose one by its id: %2.</source>
        <translation>Mehrere Geräte heißen %1. Wähle eines über seine ID: %2.</translation>
    </message>
    <message>
        <source>There is no default output device.</source>
        <translation>Es gibt kein Standardausgabegerät.</translation>
    </message>
    <message>
        <source>There is no default microphone.</source>
        <translation>Es gibt kein Standardmikrofon.</translation>
    </message>
    <message>
        <source>The application %1 is not playing sound.</source>
        <translation>Die Anwendung %1 spielt keinen Ton ab.</translation>
    </message>
    <message>
        <source>The output device %1 is missing.</source>
        <translation>Das Ausgabegerät %1 fehlt.</translation>
    </message>
    <message>
        <source>The microphone %1 is missing.</source>
        <translation>Das Mikrofon %1 fehlt.</translation>
    </message>
    <message>
        <source>The application&apos;s volume</source>
        <translation>Die Lautstärke der Anwendung</translation>
    </message>
    <message>
        <source>Whether the application is muted</source>
        <translation>Ob die Anwendung stumm ist</translation>
    </message>
    <message>
        <source>The device&apos;s volume</source>
        <translation>Die Lautstärke des Geräts</translation>
    </message>
    <message>
        <source>Whether the device is muted</source>
        <translation>Ob das Gerät stumm ist</translation>
    </message>
    <message>
        <source>Whether the device is the default one</source>
        <translation>Ob das Gerät das Standardgerät ist</translation>
    </message>
    <message>
        <source>The default output&apos;s volume</source>
        <translation>Die Lautstärke der Standardausgabe</translation>
    </message>
    <message>
        <source>Whether the default output is muted</source>
        <translation>Ob die Standardausgabe stumm ist</translation>
    </message>
    <message>
        <source>The default output&apos;s name</source>
        <translation>Der Name der Standardausgabe</translation>
    </message>
    <message>
        <source>The default microphone&apos;s volume</source>
        <translation>Die Lautstärke des Standardmikrofons</translation>
    </message>
    <message>
        <source>Whether the default microphone is muted</source>
        <translation>Ob das Standardmikrofon stumm ist</translation>
    </message>
    <message>
        <source>The default microphone&apos;s name</source>
        <translation>Der Name des Standardmikrofons</translation>
    </message>
    <message>
        <source>How busy the processor is</source>
        <translation>Wie ausgelastet der Prozessor ist</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Speakers, microphones and the volume of applications. The variables of a missing device or a silent application are unset.</source>
        <translation>Lautsprecher, Mikrofone und die Lautstärke von Anwendungen. Die Variablen eines fehlenden Geräts oder einer stillen Anwendung sind nicht gesetzt.</translation>
    </message>
    <message>
        <source>%1 is a secret argument, which no key and no agent can set. The user enters it under Setup &gt; Connections.</source>
        <translation>%1 ist ein geheimes Argument, das keine Taste und kein Agent setzen kann. Es wird unter Einrichtung &gt; Verbindungen eingegeben.</translation>
    </message>
    <message>
        <source>The source %1 has no argument %2.</source>
        <translation>Die Quelle %1 hat kein Argument %2.</translation>
    </message>
    <message>
        <source>A key has one source. Read others as src.&lt;source&gt;.&lt;field&gt;.</source>
        <translation>Eine Taste hat eine Quelle. Lies andere als src.&lt;source&gt;.&lt;field&gt;.</translation>
    </message>
    <message>
        <source>These may have %1 characters, once encoded.</source>
        <translation>Sie dürfen kodiert %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Devices cannot connect. %1</source>
        <translation>Geräte können sich nicht verbinden. %1</translation>
    </message>
    <message>
        <source>This code has been used or has expired. Choose Pair a device again.</source>
        <translation>Dieser Code ist verbraucht oder abgelaufen. Wähle noch einmal „Gerät koppeln“.</translation>
    </message>
    <message>
        <source>The device %1 is paired, and can press your keys.</source>
        <translation>Das Gerät %1 ist gekoppelt und kann deine Tasten drücken.</translation>
    </message>
    <message>
        <source>A certificate could not be made. Is Qt&apos;s TLS support installed?</source>
        <translation>Es ließ sich kein Zertifikat erzeugen. Ist die TLS-Unterstützung von Qt installiert?</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>Offline. Trying again…</source>
        <translation>Offline. Neuer Versuch …</translation>
    </message>
    <message>
        <source>This device is not paired. In Quarterdeck, choose Setup &gt; Devices &gt; Pair a device, and scan the code.</source>
        <translation>Dieses Gerät ist nicht gekoppelt. Wähle in Quarterdeck Einrichtung &gt; Geräte &gt; Gerät koppeln und scanne den Code.</translation>
    </message>
    <message>
        <source>The deck is open in another tab.</source>
        <translation>Das Deck ist in einem anderen Tab geöffnet.</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>Hier verwenden</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The computer is locked, so keys do nothing.</source>
        <translation>Der Computer ist gesperrt, daher tun die Tasten nichts.</translation>
    </message>
    <message>
        <source>This page is empty.</source>
        <translation>Diese Seite ist leer.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Cannot work just now</source>
        <translation>Geht gerade nicht</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Tablet</source>
        <translation>Tablet</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Browser</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>There is no device with the id %1.</source>
        <translation>Es gibt kein Gerät mit der ID %1.</translation>
    </message>
    <message>
        <source>There may be %1 devices. Revoke one first.</source>
        <translation>Es darf %1 Geräte geben. Widerrufe zuerst eines.</translation>
    </message>
    <message>
        <source>A device needs a name of 1 to %1 characters.</source>
        <translation>Ein Gerät braucht einen Namen von 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>connection %1</source>
        <translation>Verbindung %1</translation>
    </message>
    <message>
        <source>Whenever the source is read</source>
        <translation>Immer wenn die Quelle gelesen wird</translation>
    </message>
    <message>
        <source>sends a request to a server</source>
        <translation>eine Anfrage an einen Server sendet</translation>
    </message>
    <message>
        <source>There is no such device any more.</source>
        <translation>Dieses Gerät gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Something in %1 has no value.</source>
        <translation>Etwas in %1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Mikrofon</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Streaming</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>Live gehen</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Besprechung</translation>
    </message>
    <message>
        <source>Hold to talk</source>
        <translation>Halten zum Sprechen</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Nothing is playing</source>
        <translation>Es läuft nichts</translation>
    </message>
    <message>
        <source>System monitor</source>
        <translation>Systemmonitor</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Free on disk</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Akku</translation>
    </message>
    <message>
        <source>Up for</source>
        <translation>Läuft seit</translation>
    </message>
    <message>
        <source>An address must not hold a user or a password. Send them in a header, as a secret.</source>
        <translation>Eine Adresse darf weder Benutzer noch Passwort enthalten. Sende sie als Geheimnis in einem Header.</translation>
    </message>
    <message>
        <source>The address has no valid host and port.</source>
        <translation>Die Adresse hat keinen gültigen Host und Port.</translation>
    </message>
    <message>
        <source>Write each header on a line of its own, like &quot;Accept: text/plain&quot;.</source>
        <translation>Schreibe jeden Header in eine eigene Zeile, wie &quot;Accept: text/plain&quot;.</translation>
    </message>
    <message>
        <source>Quarterdeck sets the header %1 itself.</source>
        <translation>Den Header %1 setzt Quarterdeck selbst.</translation>
    </message>
    <message>
        <source>An address starts with http:// or https://, written out.</source>
        <translation>Eine Adresse beginnt ausgeschrieben mit http:// oder https://.</translation>
    </message>
    <message>
        <source>The host must be written out, up to the slash after it. Only the path and the query can vary.</source>
        <translation>Der Host muss bis zum Schrägstrich danach ausgeschrieben sein. Nur Pfad und Abfrage dürfen wechseln.</translation>
    </message>
    <message>
        <source>No part of the address&apos;s path may be &quot;.&quot; or &quot;..&quot;.</source>
        <translation>Kein Teil des Pfads der Adresse darf &quot;.&quot; oder &quot;..&quot; sein.</translation>
    </message>
    <message>
        <source>A header cannot hold a line break or another control character.</source>
        <translation>Ein Header darf keinen Zeilenumbruch und kein anderes Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A header&apos;s name must be written out.</source>
        <translation>Der Name eines Headers muss ausgeschrieben sein.</translation>
    </message>
    <message>
        <source>The body is not valid JSON.</source>
        <translation>Der Inhalt ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 hat die Verbindung abgelehnt.</translation>
    </message>
    <message>
        <source>%1 cannot be found on the network.</source>
        <translation>%1 ist im Netzwerk nicht zu finden.</translation>
    </message>
    <message>
        <source>%1 has no certificate that this computer trusts, or does not speak https.</source>
        <translation>%1 hat kein Zertifikat, dem dieser Computer vertraut, oder spricht kein https.</translation>
    </message>
    <message>
        <source>%1 hung up before it had answered.</source>
        <translation>%1 hat vor der Antwort aufgelegt.</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or its answer cannot be read.</source>
        <translation>%1 ist nicht erreichbar, oder die Antwort lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2.</source>
        <translation>%1 hat nicht binnen %2 geantwortet.</translation>
    </message>
    <message>
        <source>The answer of %1 is larger than %2 bytes.</source>
        <translation>Die Antwort von %1 ist größer als %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 answered with the status %2.</source>
        <translation>%1 hat mit dem Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1 It asks to be left alone for %2.</source>
        <translation>%1 Der Server bittet um %2 Ruhe.</translation>
    </message>
    <message>
        <source>%1 redirects to another server, %2, which is not followed.</source>
        <translation>%1 leitet zu einem anderen Server um, %2; dem wird nicht gefolgt.</translation>
    </message>
    <message>
        <source>%1 redirects more than %2 times.</source>
        <translation>%1 leitet mehr als %2-mal um.</translation>
    </message>
    <message>
        <source>%1 redirects with the status %2, so it may not have taken the request.</source>
        <translation>%1 leitet mit dem Status %2 um und hat die Anfrage daher vielleicht nicht angenommen.</translation>
    </message>
    <message>
        <source>%1 has asked to be left alone for another %2.</source>
        <translation>%1 hat um weitere %2 Ruhe gebeten.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>There are two fields with the name %1.</source>
        <translation>Es gibt zwei Felder mit dem Namen %1.</translation>
    </message>
    <message>
        <source>Too many different sets of arguments are being read just now.</source>
        <translation>Gerade werden zu viele verschiedene Sätze von Argumenten gelesen.</translation>
    </message>
    <message>
        <source>uses a plugin, OBS or a microphone with nobody at the keyboard</source>
        <translation>ein Plugin, OBS oder ein Mikrofon benutzt, wenn niemand an der Tastatur ist</translation>
    </message>
    <message>
        <source>An id may have %1 characters.</source>
        <translation>Eine ID darf %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A plugin may have %1 devices. Forget one first.</source>
        <translation>Ein Plugin darf %1 Geräte haben. Vergiss zuerst eines.</translation>
    </message>
    <message>
        <source>All plugins together may have %1 devices. Forget one first.</source>
        <translation>Alle Plugins zusammen dürfen %1 Geräte haben. Vergiss zuerst eines.</translation>
    </message>
    <message>
        <source>Its devices are ignored, since it has not declared device-provider.</source>
        <translation>Seine Geräte werden ignoriert, da es device-provider nicht angemeldet hat.</translation>
    </message>
    <message>
        <source>It has added the device %1, which can press your keys. See Setup &gt; Devices.</source>
        <translation>Es hat das Gerät %1 hinzugefügt, das deine Tasten drücken kann. Siehe Einrichtung &gt; Geräte.</translation>
    </message>
    <message>
        <source>The device %1 could not be opened. %2</source>
        <translation>Das Gerät %1 ließ sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>It refused a picture.</source>
        <translation>Es hat ein Bild abgelehnt.</translation>
    </message>
    <message>
        <source>It did not take a picture in time.</source>
        <translation>Es hat ein Bild nicht rechtzeitig angenommen.</translation>
    </message>
    <message>
        <source>It must be rgba, png, jpeg or bmp.</source>
        <translation>Es muss rgba, png, jpeg oder bmp sein.</translation>
    </message>
    <message>
        <source>It must be 0, 90, 180 or 270.</source>
        <translation>Es muss 0, 90, 180 oder 270 sein.</translation>
    </message>
    <message>
        <source>All keys together may have %1 pixels.</source>
        <translation>Alle Tasten zusammen dürfen %1 Pixel haben.</translation>
    </message>
    <message>
        <source>The layout %1 gets no key images. %2</source>
        <translation>Das Layout %1 bekommt keine Tastenbilder. %2</translation>
    </message>
    <message>
        <source>More %1/%2</source>
        <translation>Mehr %1/%2</translation>
    </message>
    <message>
        <source>A device could not be updated. %1</source>
        <translation>Ein Gerät ließ sich nicht aktualisieren. %1</translation>
    </message>
    <message>
        <source>Too many pictures are on their way to the plugin.</source>
        <translation>Zu viele Bilder sind auf dem Weg zum Plugin.</translation>
    </message>
    <message>
        <source>%1 It wants a secret, or another one.</source>
        <translation>%1 Der Server will ein Geheimnis, oder ein anderes.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Leuchtet</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 aus</translation>
    </message>
    <message>
        <source>Choose a scene</source>
        <translation>Szene wählen</translation>
    </message>
    <message>
        <source>The JSON has more than %1 values that are not spread over its %2.</source>
        <translation>Das JSON hat mehr als %1 Werte, die nicht auf seine %2 verteilt sind.</translation>
    </message>
    <message>
        <source>A single value of the JSON may have %1 MiB.</source>
        <translation>Ein einzelner Wert im JSON darf %1 MiB haben.</translation>
    </message>
    <message>
        <source>A patch may read, add, copy and move %1 bytes in all.</source>
        <translation>Ein Patch darf insgesamt %1 Bytes lesen, hinzufügen, kopieren und verschieben.</translation>
    </message>
    <message>
        <source>A patch may shift %1 items of lists in all. Replace the list instead.</source>
        <translation>Ein Patch darf insgesamt %1 Listeneinträge verrücken. Ersetze stattdessen die Liste.</translation>
    </message>
    <message>
        <source>All variables together may hold %1 characters.</source>
        <translation>Alle Variablen zusammen dürfen %1 Zeichen enthalten.</translation>
    </message>
    <message>
        <source>The deck&apos;s widgets would take more than %1 MiB of memory. Use fewer, or shorter templates and flows.</source>
        <translation>Die Widgets des Decks bräuchten mehr als %1 MiB Speicher. Verwende weniger oder kürzere Vorlagen und Abläufe.</translation>
    </message>
    <message>
        <source>These arguments may have %1 characters, counted once for each use of &quot;this.&quot;.</source>
        <translation>Diese Argumente dürfen %1 Zeichen haben, einmal gezählt für jede Verwendung von &quot;this.&quot;.</translation>
    </message>
    <message>
        <source>There may be %1 permissions.</source>
        <translation>Erlaubt sind %1 Berechtigungen.</translation>
    </message>
    <message>
        <source>Cannot write to the data folder %1. Is it read-only, or the disk full? You can choose another with --data-dir.</source>
        <translation>In den Datenordner %1 kann nicht geschrieben werden. Ist er schreibgeschützt oder der Datenträger voll? Mit --data-dir kannst du einen anderen wählen.</translation>
    </message>
    <message>
        <source>%1 would unpack to far more than a picture needs.</source>
        <translation>%1 würde entpackt weit größer, als ein Bild sein muss.</translation>
    </message>
    <message>
        <source>It names the key %1, which was not in the file.</source>
        <translation>Hier wird die Taste %1 genannt, die nicht in der Datei war.</translation>
    </message>
    <message>
        <source>The answer of %1 unpacks to far too much, or is damaged.</source>
        <translation>Die Antwort von %1 ist entpackt viel zu groß oder beschädigt.</translation>
    </message>
</context>
<context>
    <name>qd::TextBox</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>qd::TextField</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Insert a variable</source>
        <translation>Variable einfügen</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Wählen: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Choose a variable</source>
        <translation>Variable wählen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Zum Beispiel %1</translation>
    </message>
    <message>
        <source>Browse: %1</source>
        <translation>Durchsuchen: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Aus %1 entfernen</translation>
    </message>
</context>
<context>
    <name>qd::TokenForm</name>
    <message>
        <source>Token name</source>
        <translation>Token-Name</translation>
    </message>
    <message>
        <source>Create token</source>
        <translation>Token erstellen</translation>
    </message>
    <message>
        <source>Snippet</source>
        <translation>Codeschnipsel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy the token now. It is shown only once.</source>
        <translation>Kopiere das Token jetzt. Es wird nur einmal angezeigt.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>qd::Tray</name>
    <message>
        <source>Open Quarterdeck</source>
        <translation>Quarterdeck öffnen</translation>
    </message>
</context>
<context>
    <name>qd::TrialPanel</name>
    <message>
        <source>What it did</source>
        <translation>Was passiert ist</translation>
    </message>
    <message>
        <source>Close the result</source>
        <translation>Ergebnis schließen</translation>
    </message>
    <message>
        <source>This is what it would do now. Nothing was run.</source>
        <translation>Das würde jetzt passieren. Es wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>It ran.</source>
        <translation>Ausgeführt.</translation>
    </message>
    <message>
        <source>Switch to the window that should get the keys. It starts in %1 s.</source>
        <translation>Wechsle zu dem Fenster, das die Tastenanschläge erhalten soll. Start in %1 s.</translation>
    </message>
    <message>
        <source>Running. The run log can stop it.</source>
        <translation>Läuft. Im Protokoll kannst du den Lauf stoppen.</translation>
    </message>
    <message>
        <source>Something here is not saved yet, so nothing was run.</source>
        <translation>Hier ist etwas noch nicht gespeichert. Daher wurde nichts ausgeführt.</translation>
    </message>
</context>
<context>
    <name>qd::TriggerForm</name>
    <message>
        <source>At a time of day</source>
        <translation>Zu einer Uhrzeit</translation>
    </message>
    <message>
        <source>Again and again</source>
        <translation>Regelmäßig</translation>
    </message>
    <message>
        <source>When a variable changes</source>
        <translation>Wenn sich eine Variable ändert</translation>
    </message>
    <message>
        <source>When something happens</source>
        <translation>Bei einem Ereignis</translation>
    </message>
    <message>
        <source>After a key is pressed</source>
        <translation>Nach einem Tastendruck</translation>
    </message>
    <message>
        <source>Only when you ask</source>
        <translation>Nur auf Anfrage</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Zum Suchen tippen</translation>
    </message>
</context>
<context>
    <name>qd::VariablesPage</name>
    <message>
        <source>Search variables</source>
        <translation>Variablen suchen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>None matches. You can make one of your own below.</source>
        <translation>Keine Treffer. Unten kannst du eine eigene anlegen.</translation>
    </message>
    <message>
        <source>Name of your own variable</source>
        <translation>Name deiner eigenen Variablen</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Ihr Wert</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Keys can show these, and steps can use them: type {{ in a field. Your own are kept across restarts.</source>
        <translation>Tasten können sie anzeigen und Schritte sie verwenden: Tippe {{ in ein Feld. Deine eigenen bleiben nach einem Neustart erhalten.</translation>
    </message>
    <message>
        <source>Search to see the other %1.</source>
        <translation>Noch %1 weitere. Nutze die Suche.</translation>
    </message>
</context>
<context>
    <name>qd::VersionPreview</name>
    <message>
        <source>%1: steps</source>
        <translation>%1: Schritte</translation>
    </message>
    <message>
        <source>%1, turned off</source>
        <translation>%1, ausgeschaltet</translation>
    </message>
    <message>
        <source>No key here differs.</source>
        <translation>Hier weicht keine Taste ab.</translation>
    </message>
    <message>
        <source>No automation here differs.</source>
        <translation>Hier weicht keine Automation ab.</translation>
    </message>
    <message>
        <source>%1: no such page</source>
        <translation>%1: Seite nicht vorhanden</translation>
    </message>
    <message>
        <source>Restore the whole deck</source>
        <translation>Ganzes Deck zurückholen</translation>
    </message>
    <message>
        <source>Restore all automations</source>
        <translation>Alle Automationen zurückholen</translation>
    </message>
</context>
</TS>
