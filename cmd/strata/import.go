package main

// importCommand has a subcommand for each kind of file.
type importCommand struct {
	Ledger   importLedgerCommand   `cmd:"" help:"Import the manual ledger of top-ups that assistants earned."`
	Behavior importBehaviorCommand `cmd:"" help:"Import clickstream files, or withdraw them."`
	Table    importTableCommand    `cmd:"" help:"Import a CSV or xlsx file into a table of your own."`
}
