Terminal.exit(Dispatcher.run(Launch.arguments.dropFirst()))
