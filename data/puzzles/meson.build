learn_resources += gnome.compile_resources('puzzles', 'puzzles.gresource.xml', c_name: 'hearts_puzzles')
