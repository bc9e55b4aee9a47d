define.system("wild:fail", { run = function() error("again") end })
