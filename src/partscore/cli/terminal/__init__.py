"""What people see and type in a terminal. All is drawn as Rich `Text`, so that a name is never read as markup."""
