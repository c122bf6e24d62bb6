colours: {night: white}
