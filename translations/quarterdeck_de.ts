<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Text</name>
    <message>
        <source>%1 is not a timer&apos;s name. Use up to 32 of A-Z, a-z, 0-9, &quot;_&quot; and &quot;-&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::ActionLibrary</name>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All actions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::AgentsPage</name>
    <message>
        <source>Name the token after its agent, such as Claude Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No agent has a token yet. Name one above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token&apos;s recent edits appear here when you select it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coding agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent on this computer can read and edit your deck over MCP. You are asked before it adds a program launch, or anything that types by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoking a token cuts its agent off at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this to ~/.cursor/mcp.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this to your user mcp.json, and never commit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this to ~/.codex/config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::ArgumentField</name>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set. Type to replace it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::AutomationInspector</name>
    <message>
        <source>Run now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows what it would do now, without doing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::AutomationsPage</name>
    <message>
        <source>Automations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An automation takes steps by itself: at 18:30, every hour, or when a timer runs out. Add one to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::ColourPicker</name>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Commands</name>
    <message>
        <source>Edit or use the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the floating deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or set up the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the page up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the page down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the whole deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the window&apos;s layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::ConditionForm</name>
    <message>
        <source>Change the condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not so:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How they combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And also…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::CredentialsTab</name>
    <message>
        <source>Developer tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Developer token lets a plugin enrol with nobody there to approve it, as in CI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered plugins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Developer Mode and start your plugin. It will ask to pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke registration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires in a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires in %1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new Developer token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this line in the plugin&apos;s environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cuts off every plugin that enrolled with the token (%1), and cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::DeckPage</name>
    <message>
        <source>Changed by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the deck in a small window. It leaves the keyboard with the program that you are using.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect an agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page is empty. Add keys yourself, or have a coding agent do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the keys. Then add your own, or have a coding agent do it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::DeckView</name>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::DeveloperPage</name>
    <message>
        <source>Developer &amp;Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets plugins that you start yourself pair, enrol and connect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why was it refused?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin development</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Draft</name>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::FactSheet</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::FloatingDeck</name>
    <message>
        <source>Floating deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always on top</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::GridEditor</name>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a blank key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::HistoryPage</name>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By undoing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By redoing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been changed yet. Edit the deck, and each change appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a change to see it. Going back is a change too, so it loses nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::HotkeyRecorder</name>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the keys…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::IconButton</name>
    <message>
        <source>Your picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an icon or a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Icons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search icons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use your own picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use your own picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::InspectorPanel</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::InspectorTab</name>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen plugin&apos;s messages appear here for as long as this tab is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin to inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a message to read it. Secrets are masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::KeyButton</name>
    <message>
        <source>Key in column %1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slider at %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::KeyInspector</name>
    <message>
        <source>The key shows its live label instead. That is under Look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::LookTab</name>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives an icon&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dot while it is lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows the variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause in ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::MainWindow</name>
    <message>
        <source>&amp;Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aut&amp;omations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coding agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Developer Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plugin development</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck is still running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its keys and automations go on working. Quit it from this icon.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes are saved as you make them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss all (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::PageCommands</name>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck file, with pictures and automations (*.quarterdeck)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks, profiles and pages (*.quarterdeck *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::PageInspector</name>
    <message>
        <source>This page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an action onto an empty cell to make a key. Click a key to change it, drag it to move it, and drag its corner to resize it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it while one of these is in front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an open application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other application is open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::PageList</name>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages and profiles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::ProblemsPage</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key or automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong. Every key and automation is ready to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What cannot run, what failed last time, and what looks like a slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Prompt</name>
    <message>
        <source>&amp;Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more than fits here. Scroll to read the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer within %1 s means no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the public listener, from this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the private listener, from this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this run a program with nobody at the keyboard?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a key run this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program runs as you, with access to all your files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this type with nobody at the keyboard?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keystrokes go to whichever window is in front, and can run commands there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this use a plugin with nobody at the keyboard?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck cannot tell what a plugin&apos;s action does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this use a secret that you entered earlier?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that may have changed since then can decide where the secret goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this steer something that you approved?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes a value that decides when a program runs, what is typed, or what is sent with a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair plugin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plugin asks to pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it only if you have just started it. It can then connect and offer actions whenever Developer Mode is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-reported, unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified by Quarterdeck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This id is already registered. The plugin that holds it now will be cut off, and its keys will go to this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace the existing development credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm change from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let your deck do these %1 things?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coding agent %1 wants this on your deck. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing %1 puts this on your deck. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring this back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes its values from variables, which an agent may have changed while it was gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent has just withdrawn another request. This is a new one: read it afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of them are not listed, because there is too much to show. Allow it only if you trust all of it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::RefusalsTab</name>
    <message>
        <source>Refusals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plugin is told only that it was refused. The real reasons are here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::RunsPage</name>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key or automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has run yet. Press a key, and its steps appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What keys and automations did since Quarterdeck started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::SearchList</name>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::SecretsPage</name>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key or automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key needs a password. One appears here when a key uses a connected plugin&apos;s action that takes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a line, and enter its secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents can neither set nor see these. Each belongs to one step: a copy of the key does not get it, and changing the step&apos;s arguments detaches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will be encrypted under a key in your system&apos;s keychain, if it has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are encrypted under a key in your system&apos;s keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system has no keychain, so they are encrypted under a key in the data folder that only you can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Selection</name>
    <message>
        <source>Slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::SessionsTab</name>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped, may resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plugin has a session. If yours should, see &quot;Why was it refused?&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negotiated capabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a session to see the capabilities that it declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plugin whose session ends keeps its credential, and may open another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted in version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declined. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::SettingsPage</name>
    <message>
        <source>Kinds of setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting and closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping your deck safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes with the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start hidden in the tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running in the tray when the window is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desktop has no tray, so the window always opens, and closing it quits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change is saved at once. The first backup follows your first change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change is saved at once. The newest backup is of %1, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::ShortcutsTab</name>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the grid, arrows select, with Ctrl they move keys, and with Ctrl+Shift they resize one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Sidebar</name>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::StatesTab</name>
    <message>
        <source>The step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name each look after a state that the step reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key can change its label, icon and colours, or light up, to show what is going on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its rules alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With each press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the gesture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With what a step reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its look changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first that holds decides, before anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A look called &quot;on&quot; lights the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Icon of the look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label of the look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key&apos;s own label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour of the look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text colour of the look</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::StepCard</name>
    <message>
        <source>Move, copy or remove the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step to repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step for yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or else if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step for this case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step for no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::StepList</name>
    <message>
        <source>Kinds of step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Steps</name>
    <message>
        <source>Logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes steps only when a condition holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes steps several times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses before the next step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a value exactly as it is in one of your variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or else if: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key in column %1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::StepsTab</name>
    <message>
        <source>A key that is held reports only holds, so its presses and taps never run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When pressed for long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When tapped twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a hold starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a hold ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it is moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When something happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the trigger and its steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs nothing yet. Add a step, or drop an action on it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Text</name>
    <message>
        <source>--%1 takes a number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gesture and --value go with press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--value takes a number, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gesture takes one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--profile and --page go with export, and --allow-launches with import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--data-dir needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--expires-in-days goes with developer-token create.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: quarterdeck [OPTIONS]            Run the deck
       quarterdeck COMMAND [--json]     Act on the running deck

Options:
  --data-dir DIR    Where the deck is stored. Commands take it too
  --port N          The public port, 23539 by default; MCP is on the next. 0 picks free ones
  --sdk-port N      Where unconfigured plugins look, 8193 by default. 0 turns it off
  --headless        No window. Whatever would need your approval is refused
  --lan             Open the public port to the network
  --version, --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the ports, the revision and the plugins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key and wait for it; takes --gesture NAME or --value N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the deck, or its --profile ID or --page ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the deck, or add a profile or a page; takes --allow-launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a variable&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set one of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an automation now and wait for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the latest runs, and why any failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop one run, or all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the secret arguments, and which are set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set one to a line from standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let development plugins pair, enrol and connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect them; their credentials are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a new token for a coding agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List their ids and names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut an agent off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a new enrolment token; takes --expires-in-days N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off every plugin that enrolled with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one of these, quoting a name that has spaces:
  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its window is now in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display, so Quarterdeck is running headless, and refuses whatever would need your approval.
In another terminal, try:
  %1 status
  %1 agent-token create my-agent
An agent connects to http://127.0.0.1:%2/mcp with that bearer token.
For the window, start it from a desktop session. Ctrl+C stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See quarterdeck --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck %1 is running %2 as process %3.
Deck:            rev %4, widgets: %5
MCP:             http://127.0.0.1:%6/mcp
Plugin host URL: http://127.0.0.1:%7
Developer Mode:  %8
Plugins:         %9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>headless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with a window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(last used %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(revoked)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(until %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That variable has no value. See var list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From outside this window: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the agent token %1 was created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the agent token %1 was revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is for a slider, and goes without a gesture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send either value, or text to have it read as a person would mean it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run %1 is under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Developer Mode was turned on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Developer Mode was turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Developer token %1 was created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Developer token %1 was revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the credential of the plugin %1 was revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secret argument has the id %1. See secret list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the secret %1 of the %2 was set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a secret was forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path must be absolute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a profile or a page, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key with a hold flow reports only holds, so no touch runs its other gestures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no widget %1 to start it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of this write was not checked for slips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its picture is not on this computer, so none is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no icon %1, so none is drawn. Try one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing provides the variable %1, so it is unset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Your own start with &quot;vars.&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no template, so it stays as it is. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no agent token with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch has 1 to %1 edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch may have %1 patches. Join their operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent cannot set secret arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent&apos;s token was revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no look %1 among the looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must not be blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is smaller than %2, the least allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than %2, the most allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This member is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of Quarterdeck does not support %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The member %1 appears twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: see line %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON has more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: it holds a NUL byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON would be nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON Pointer. Write it like &quot;/profiles/0/name&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at %1. Only &quot;add&quot; makes a member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test failed: %1 has another value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value cannot move into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch may add, copy and move %1 bytes in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch may have %1 operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The nearest valid choice is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The valid choices are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token needs a name of 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step may type %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of ctrl, shift, alt and meta, and one key, joined by +. A key is one character, f1 to f24, or enter, esc, tab, space, plus, backspace, delete, insert, home, end, pageup, pagedown, up, down, left, right, playpause, nexttrack, prevtrack, mediastop, volumeup, volumedown or volumemute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line break presses Enter, and a tab presses Tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends keystrokes to the window in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a hotkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses a key combination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types text exactly, whatever the keyboard&apos;s layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your desktop has not allowed Quarterdeck to type. Press the key again, and in the remote control dialog allow the use of the keyboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Wayland only what your keyboard layout has a key for can be typed, and no key was found for %1. Nothing was typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your desktop is asking whether Quarterdeck may type. Allow it there, and press the key again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Wayland, typing needs the RemoteDesktop portal. Install xdg-desktop-portal with the backend for GNOME or KDE, or log in to an X11 session. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The X display %1 does not let Quarterdeck in. Start Quarterdeck from your desktop session, so that it has your DISPLAY and XAUTHORITY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The X server does not allow synthetic keystrokes. Start it with its XTEST extension enabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The X server has stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to type into. Start Quarterdeck from your desktop session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A modifier such as Ctrl or Shift is held down, and would change the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyboard layout has no key for %1, and none to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a hotkey. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key&apos;s name is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have only one key besides its modifiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a key besides its modifiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character %1 cannot be typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other keystrokes held these up for too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is typed while the screen is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is typed while a prompt shows. Answer it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These keystrokes would go to Quarterdeck&apos;s own window. Choose Float, and press the key on the floating deck, which leaves the keyboard where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Only the first %2 of %3 characters were typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(nowhere, for now)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a program without a shell, and does not wait for it or read its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s path, or its name if it is on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split at blanks. Double quotes group words; three in a row give one literal quote. ~, $HOME and * stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it runs: the home folder, or a path that counts from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens anything in the program that the desktop has for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path, which counts from the home folder, or an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens an http or https address in the browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bare host gets https:// in front, and localhost http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts an installed application as the desktop&apos;s menu would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in the menu, its desktop id, or a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By force after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close an application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the user&apos;s processes of that name to end. Reports the state closed or forced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of its program, in any case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to kill it if it does not end. Unsaved work is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds that it has to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts programs with the user&apos;s environment. They outlive Quarterdeck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1 to run in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program %1 to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no application or program %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was asked to close, and is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening this needs the program %1. Install the package %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desktop could not open %1: %2 ended with code %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player&apos;s name as in its variables, or current for the one that played last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays or pauses the current player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skips ahead in the current player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skips back in the current player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the current player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses the keyboard&apos;s volume up key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses the keyboard&apos;s volume down key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses the keyboard&apos;s mute key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays or pauses one player. Reports the state playing or paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next track in a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skips ahead in one player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous track in a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skips back in one player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops one player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns shuffle on or off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes from no repeat to the list, to the track, and back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to a time in the track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps within the track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative to go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a share of the track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to a share of the track&apos;s length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track&apos;s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track&apos;s artists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track&apos;s album</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of the track&apos;s cover picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the player is playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the player shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the track has played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track&apos;s length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the track that has played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Media</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music and video players. A player&apos;s variables are unset while it is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No media player is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player %1 is not running. Running now: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player %1 does not know the track&apos;s length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player %1 cannot do that now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player %1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;Page N&quot; of this profile, or else a page&apos;s id, or else its name in any case. A page of another profile switches to that profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the deck&apos;s pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the last comes the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the first comes the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no page %1: this profile has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no page %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desktop did not show the notification. It needs a notification service, such as dunst. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages on the desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a notification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows plain text as a desktop notification.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time on a 24-hour clock, like 18:05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time with seconds, like 18:05:09</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time on a 12-hour clock, like 6:05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AM or PM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hour in two digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minute in two digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second in two digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date, like 2030-01-31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The month in English, like January</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day of the week in English, like Monday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date, time and offset as in RFC 3339</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hour, from 0 to 23</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minute, from 0 to 59</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second, from 0 to 59</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds since the start of 1970 in UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local date and time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any name of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countdowns. A timer&apos;s variables are unset until it is first used, and after a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts it from its full length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or pause a timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses it if it runs, resumes it if it is part of the way through, and else starts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the time left, without starting or pausing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative to take time away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause a timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds it where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume a timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on from where it was paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset a timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops it at its full length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the timer is counting down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the timer ran out, until it is used again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timer&apos;s full length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timer&apos;s time left as of its last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timer&apos;s time left now, for a countdown on a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the timer runs out, from 1970; 0 unless it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timer has run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be %1 timers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument %1 must not hold a NUL character, as %2 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument %1 takes a number, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument %1 takes a number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument %1 takes true or false, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument %1 has no choice %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument %1 takes a list or an object written as JSON text, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action %1 has no argument %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action %1 needs the argument %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plugin %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 has no action %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot add to %1, which is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is too large for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot toggle %1, which is not on or off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable, with or without its vars. prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own values, kept across restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a variable a value, creating it if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as on, off, true, false or a number if it is one, unless the variable already holds text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to a variable. A new one starts at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative to subtract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a variable on or off. A new one turns on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be set. Only variables whose names start with &quot;vars.&quot; can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a variable&apos;s name. After &quot;vars.&quot; use up to %2 of A-Z, a-z, 0-9, &quot;_&quot; and &quot;-&quot;, with single dots between words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved variable %1 cannot be read, and is untouched. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 holds a number, so it cannot take %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 is on or off, so it cannot take %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable may hold %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be %1 variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no automation with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automations&apos; JSON may have %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be %1 automations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two automations with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck needs a profile, and each profile at least one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two widgets with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two profiles with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two pages with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no widget with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no page with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page may follow %1 applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON Pointer. Write it like &quot;/profiles/0/pages/0&quot;, or leave it empty for the whole deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved deck cannot be read. See the %1 %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved deck cannot be read. Its list of profiles is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That entry of the history cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome aboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit makes this deck your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float keeps it over other programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widget %1 would lie outside the grid of %2 columns and %3 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widget %1 would overlap another widget, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits at col %1, row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page %1 has no free space for a widget of %2 by %3 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id has up to %1 characters, none of them invisible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name may have %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event %1 has no field %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 has no event %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a secret argument, so the deck must not give it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret %1 is not set. Enter it in Quarterdeck under Setup &gt; Secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the backup of %1; later changes are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no good backup, so Quarterdeck has started afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your keys and automations were rescued from it. The history is lost, and the latest variables, tokens and secrets may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved deck was damaged. %1 The damaged file is kept in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a colour. Write it like &quot;#1e40af&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two looks with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A widget may have %1 looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A widget may have %1 cases and rules in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a variable to compare its value with, or else a when.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow and the path must lead to a doAction block of this widget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gesture already has a look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States have at most one of variable, cycle, provider and gesture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be looks to pick from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck may have %1 widgets and %2 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the widget %1 at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slider&apos;s max must be above its min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slider&apos;s step must be from 0 to the size of its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a widget of the type WIDGET_TYPE_SLIDER has a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widget already has a flow for this; put all the blocks in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A widget&apos;s JSON may have %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no D-Bus to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desktop does not tell which application is in front. That needs X11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key has been removed meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no room for that. Add a page, or enlarge the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That step brings back a program launch, or something else that needs the user&apos;s approval, so only the user can take it, under History in Quarterdeck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is now rev %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automations are now automationsRev %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Read again, redo the change against what is there, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no window to ask in, so this needs --allow-launches:
%1
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user must approve this, because it %1, and Quarterdeck has no window to ask in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change was not approved in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change was not approved: the user denied it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck changed meanwhile, so that was not done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page belongs in a profile&apos;s pages, and a widget in a page&apos;s widgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a page with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else changed it at the same moment, so your change was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That change is no longer in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot undo: there is no earlier change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot redo: nothing has been undone since the last edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another of your changes is waiting for the user. Wait for its answer, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last changes were denied or withdrawn, so you cannot ask again for %1 s. Ask the user what they want instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the profile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the automation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved with no change to any part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template or an expression may have %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few arguments: %1 needs %2 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many arguments: %1 takes at most %2 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression may be nested %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;{{&quot; is not closed by &quot;}}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be text, a number, true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks and conditions may be nested %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is an object with one member, like {&quot;text&quot;: &quot;Live&quot;} or {&quot;number&quot;: 50}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes a number, a variable or an input, like {&quot;number&quot;: 3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition is an object, like {&quot;kind&quot;: &quot;compare&quot;, &quot;left&quot;: {&quot;variable&quot;: &quot;vars.laps&quot;}, &quot;op&quot;: &quot;less&quot;, &quot;right&quot;: {&quot;number&quot;: 8}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flow, or all automations together, may have %1 blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the key is pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a long press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a double tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the key goes down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the key is let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 announces %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the slider moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a press of the key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name from 1 to %1 variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A schedule has either everySeconds or at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days go with at, not with everySeconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a time. Write it like &quot;18:30&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger has exactly one of gesture, event and value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (varies)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait, in ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or else if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steered by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and long afterwards, with nobody at the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with nobody at the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (turned off for now)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is too much for the user to review: what one change asks for may take %1 lines and %2 characters. Split it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adds a program launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>types with nobody at the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses a plugin with nobody at the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attaches a stored secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes a value that a launch, keystrokes or a secret depends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key first waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is launched depends on variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck must not hold secrets. Take out %1, and enter it under Setup &gt; Secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent cannot set secret arguments. Leave out %1: the user enters it under Setup &gt; Secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A launch that takes a value from a variable, an input or a {{template}} can only be added at the desktop. Use fixed text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes what the %1 launches, so it can only be added at the desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup could not be made. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Until then, start plugins with MACRO_DECK_PLUGIN_HOST_URL=http://127.0.0.1:%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Quarterdeck uses that port and the one after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Choose another with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no Developer token with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token can expire after 1 to %1 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is already revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke the token before deleting it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request comes from another user of this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program that sent the request is not the one it claims to be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process that sent the request is not the one it claims to be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the plugin&apos;s credentials.json and start it again, so that it pairs or enrols anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop that plugin, or develop under another id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the plugin again, so that it makes a new request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create a new Developer token, delete the plugin&apos;s credentials.json if it has one, and enrol again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a new session with POST /api/plugins/sessions, and use its token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller is on another computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the plugin on this computer, and connect to 127.0.0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Host header does not name this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use 127.0.0.1 or localhost in the host URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request looks like a web page&apos;s: it has an Origin or a cross-site Sec-Fetch-Site header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave those headers out. Some WebSocket libraries add Origin unless told not to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Developer Mode is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Developer Mode. A plugin on an early SDK then needs restarting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token belongs to a different session than the one in the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plugin can end only its own, current session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This id is already registered, and enrolling cannot replace a credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke its registration, under Credentials or through the admin API, or pair instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck launched a plugin with this id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There were five or more failed attempts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the earlier refusal, then wait as long as Retry-After says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pairing request for this id is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny its prompt, or wait up to two minutes for it to expire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five pairing requests are already open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer their prompts, or wait for them to expire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pairing request is unknown, has expired or was already redeemed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has approved the pairing request yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poll until its status is approved, then redeem it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pairing request was rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again and choose Allow. Without a window, use a Developer token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code verifier does not match the challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge must be the SHA-256 of the verifier&apos;s text, in base64url without padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Developer Mode was off when the pairing request was redeemed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Developer Mode and start the plugin again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another plugin registered this id after the pairing request was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the plugin again, and confirm the replacement in the prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The X-MacroDeck-Enrollment-Token header is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set MACRO_DECK_PLUGIN_ENROLLMENT_TOKEN to a Developer token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Developer token is not one of this Quarterdeck&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the token again in full, or create a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Developer token has expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Developer token was revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin&apos;s id or secret is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send both the X-MacroDeck-Plugin-Id and the X-MacroDeck-Plugin-Secret header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plugin is registered with this id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret is not the one registered for this id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the plugin&apos;s credentials.json and pair again. To enrol instead, revoke its registration first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin&apos;s registration was revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The launch token went unused for two minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the plugin. It must open its session sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The launch token&apos;s session is still connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that connection before opening another session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck launched a plugin with this id, and this is not its launch token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no bearer token in the Authorization header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the session token there. A cookie or the query string does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token belongs to no session: it was ended or replaced, or Quarterdeck restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session token is more than 15 minutes old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route needs the admin token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the adminToken from runtime.json as the bearer token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(unreadable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first message must be session.hello.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message may have %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This may have %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message has a payload or an error, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin disconnected before it answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin is too busy to take more calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin did not answer within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a kind of capability.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no version of this kind in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of Quarterdeck serves only the actions kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These set each other off in a loop, which was stopped after %1 rounds: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot check %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one side is of the kind %1 and the other of the kind %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only text contains anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only numbers are greater or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped after %1 steps, the most that a run may take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped after reading %1 characters, the most that a run may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template may handle %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number of 0 or more, but is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, and may be at most %3 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slider is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not start, because it is already running %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was typed, because earlier steps took more than %1 since the press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nobody at the keyboard, the deck launches at most %1 programs at once, and then one a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin reported an error, which is not shown because it may quote a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reported %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat %1 ×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automation %1 is turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was changed, turned off or removed while it ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session bus does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the key is lost for good, forget every secret under Setup &gt; Secrets and enter them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain has not answered. Unlock it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1, the key to your secrets. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain did not give the key to your secrets (%1). Unlock it and try again, or restart Quarterdeck. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain did not take the key to your secrets (%1). Unlock it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secrets were forgotten meanwhile. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret has 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key to your secrets is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secret %1 is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret cannot be read. Enter it again under Setup &gt; Secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was saved by a newer Quarterdeck. It is untouched; update Quarterdeck to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The change holds for now and will be saved with the next one; until then, a restart could undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to the data folder %1. Choose another with --data-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck is already running on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarterdeck is not running on %1. Start it, or name its folder with --data-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large. A picture may have 8 MiB and 16 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no deck, profile or page: it has none of profiles, pages and widgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Quarterdeck made this file. Update to import it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automations are imported with their deck, from a .quarterdeck file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file may have %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures left out, because they are not on this computer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain JSON has no pictures or automations. A .quarterdeck file has both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of over %1 MiB could not be imported again. Export one profile or page at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has replaced the deck. Undo brings the earlier one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile from %1 has been added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page from %1 has been added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot import %1. %2 Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no steps to test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole deck is as it was then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automations are as they were then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page %1 is deleted. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile %1 is deleted. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1. Secrets stay on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Some of it does not work here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no keys. Copy some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a secret. Clear the field, and then enter it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if its %1 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to choose from yet. Type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its keys need %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SDK version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Came in on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already the shortcut of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was changed while you were editing it. Your change is not saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 removed this while you were editing it. Your change is not saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed this while you were editing it. Your change is not saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you last typed for %1 was not valid, and is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::TextBox</name>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::TextField</name>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::TokenForm</name>
    <message>
        <source>Token name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snippet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the token now. It is shown only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::Tray</name>
    <message>
        <source>Open Quarterdeck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::TrialPanel</name>
    <message>
        <source>What it did</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is what it would do now. Nothing was run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to the window that should get the keys. It starts in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running. The run log can stop it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::TriggerForm</name>
    <message>
        <source>At a time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again and again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a variable changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When something happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a key is pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when you ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::VariablesPage</name>
    <message>
        <source>Search variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None matches. You can make one of your own below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of your own variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys can show these, and steps can use them: type {{ in a field. Your own are kept across restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search to see the other %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>qd::VersionPreview</name>
    <message>
        <source>%1: steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, turned off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key here differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No automation here differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
